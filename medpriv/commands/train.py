"""`medpriv train`: a new adapter for the encoder of the study's judge."""

from pathlib import Path

from medpriv.core.errors import MedprivError
from medpriv.core.specs import TrainedJudgeSpec
from medpriv.models.adapter_file import Card
from medpriv.qa.taxonomy import load_taxonomy
from medpriv.study import Study
from medpriv.training import finder, judge


def train(study: Study, part: str, out: Path) -> Card:
    spec = study.settings.judges[study.settings.judge]
    if not isinstance(spec, TrainedJudgeSpec):
        raise MedprivError("params.yaml: judge: name an entry with `method: trained`, for its encoder")
    if out.suffix != ".safetensors" or out.exists():
        raise MedprivError(f"--out: {out} must be a new file whose name ends in .safetensors")
    out.parent.mkdir(parents=True, exist_ok=True)
    out.touch()  # an unwritable place fails now, and not after the training
    out.unlink()
    if part == "finder":
        return finder.train(spec.encoder, load_taxonomy(study.data).categories, study.data, out)
    return judge.train(spec.encoder, study.data, out)
