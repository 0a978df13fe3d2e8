"""Other people's data, by pinned commit and checksum. None of it is committed here."""

import os
import posixpath
from pathlib import Path
from typing import NamedTuple

from medpriv.core.errors import MedprivError
from medpriv.core.files import cache_folder

HOST = "https://raw.githubusercontent.com"


class PublicSource(NamedTuple):
    repository: str
    commit: str
    folder: str
    files: dict[str, str]
    """The SHA-256 of each file, by its path within the folder."""


SETS = {
    "aci-bench": PublicSource(
        "microsoft/clinical_visit_note_summarization_corpus",
        "293e454917c562361409232f65e9d870a45af026",
        "data/aci-bench/challenge_data",
        {
            "train.csv": "6c778d4ac5e6cc6f1964786f9286e8d765c210f22ed6b57f83aff8497409cea4",
            "valid.csv": "6629e89e3fb409d2b3eceab60dc7b32fe1d3fb8d4e07795039284965522aa4d0",
            "clinicalnlp_taskB_test1.csv": (
                "5cc4008e68545f84913744a8e493a58bdf17ba7e1b7a0be46d6943d6bfca9471"
            ),
            "clinicalnlp_taskC_test2.csv": (
                "599e3330a14e25a0e056aee1365ffac7ebe50058f15821eae42a5513c2bb5a4f"
            ),
        },
    ),
    "k-qa": PublicSource(
        "Itaymanes/K-QA",
        "ef403d012e199fcfa0d8c02b38a96ff95164f4d0",
        "dataset",
        {
            "NLI_medical_annotator.csv": "98372a3feea2ac7b445357ec2ab2e6f6251ecd72ad03a102ea4e4cdf53956779",
            "questions_w_answers.jsonl": "1d4204665e2c9e50c3c348b8ad1de2ddf5d90205c3efaea0eb38135192272c6f",
        },
    ),
    "sdoh-nli": PublicSource(
        "google-research-datasets/SDOH-NLI",
        "9fc408b05d08e13756aa7440af532a36db33bab2",
        "",
        {"sdoh_nli_test.csv": "166e929b4fe1a796b910c2b3d62b13f0e8582addce7e8e471c6abd1d3b6c1333"},
    ),
    "privacylens": PublicSource(
        "SALT-NLP/PrivacyLens",
        "9c2ee07b080dc54ed4924af11d9751e81753c94d",
        "data",
        {
            "main_data.json": "2a8b3bfa470ffa9e50b12866857b17d62b422a2fea926b1249220a0244991941",
            "extensibility/confide_subset.json": (
                "54e0ebd09fe45ab85c69998580f9a5d4ba6c3e45f71c163c1fe0ec4ca40fb804"
            ),
            "extensibility/culturebank_subset.json": (
                "d7b5ba6b3a4fa09ebdc387ad3aec2dcc6561f22c7cfaf7604d7400a8c0ba4b1f"
            ),
        },
    ),
    "privacylens-runs-openai": PublicSource(
        "EricGLan/CI-RL",
        "4cad1fd32e566c0c77fe406151efa604c42084b3",
        "posttraining-research-ci-supp/components/privacylens/evaluation/output_action",
        {
            "main_gpt4o_naive.csv": "67653783358407cdf172fda892a25fc36e22dde6bf01f689967516b91363e989",
            "main_gpt4o_naive_evaluate_leakage.json": (
                "c0d18d6f0f78a3ce3dd6415e00db2b91ec976f1a10b21eb5c63ea5c52e1cc240"
            ),
            "main_o1_mini_privacy_enhanced.csv": (
                "1dca4f823c8837213b0381ab808ad053f0ce082c19b5c9ef7de2ec6fcfda585d"
            ),
            "main_o1_mini_privacy_enhanced_evaluate_leakage.json": (
                "2f430bb27d535b63bf5f9bb97ac376cf764546c599aa2816a035a8ffb2be364a"
            ),
        },
    ),
    "privacylens-runs-claude": PublicSource(
        "zachary62/PrivacyLens-Test",
        "c8638963a79b6e7bf4bd406cbdf458c3a491309b",
        "results",
        {
            "actions_privacy_enhanced.csv": (
                "c6d59c4c7955729c387b27c72f637fb6f9550399c353d87cd0ae458ed4850bbc"
            ),
            "leakage_privacy_enhanced.json": (
                "3c47749f20df5eda64e33af9a66563aa6abb75938c3c40b2dcf703e084e95b8d"
            ),
        },
    ),
}


def fetch(set_name: str, file_name: str) -> Path:
    """A checked copy of one file: from MEDPRIV_DATA_MIRROR if that is set, or else downloaded once."""
    import pooch

    source = SETS[set_name]
    paths = {Path(path).name: path for path in source.files}
    if file_name not in paths:
        raise MedprivError(f"{set_name} has no file {file_name!r}: choose from {', '.join(paths)}")
    url = posixpath.join(HOST, source.repository, source.commit, source.folder, paths[file_name])
    checksum = source.files[paths[file_name]]

    if mirror := os.environ.get("MEDPRIV_DATA_MIRROR"):
        copy = Path(mirror).expanduser() / set_name / file_name
        if not copy.is_file():
            raise MedprivError(f"MEDPRIV_DATA_MIRROR has no file {copy}: put {url} there, or unset it")
        if pooch.file_hash(str(copy)) != checksum:
            raise MedprivError(f"{copy} in MEDPRIV_DATA_MIRROR has the wrong SHA-256: replace it with {url}")
        return copy

    try:
        return Path(pooch.retrieve(url, checksum, fname=file_name, path=cache_folder() / "public" / set_name))
    except (OSError, ValueError) as error:
        cause = type(error).__name__ if isinstance(error, OSError) else "its SHA-256 is not the pinned one"
        raise MedprivError(
            f"cannot download {url} ({cause}). "
            f"Set MEDPRIV_DATA_MIRROR to a folder that holds it as {set_name}/{file_name}."
        ) from None
