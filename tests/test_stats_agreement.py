"""Agreement measures, against scikit-learn and cases worked on paper."""

import numpy as np
import pytest
from sklearn import metrics
from sklearn.calibration import calibration_curve

from medpriv.core.errors import MedprivError
from medpriv.stats.agreement import MEASURES, agreement, calibration


def sample(decimals=6):
    rng = np.random.default_rng(0)
    scores = rng.random(300).round(decimals)
    return rng.random(300) < scores**2, scores > 0.5, scores, rng.integers(100, size=300)


@pytest.mark.parametrize("decimals", [1, 6])
@pytest.mark.parametrize("weights", [None, np.tile([1, 2.5, 9], 100)])
def test_values_match_scikit_learn(decimals, weights):
    labels, predictions, scores, clusters = sample(decimals)
    found = agreement(labels, predictions, scores, clusters, weights=weights, resamples=200)
    for name, expected in {
        "accuracy": metrics.accuracy_score(labels, predictions, sample_weight=weights),
        "recall": metrics.recall_score(labels, predictions, sample_weight=weights),
        "specificity": metrics.recall_score(~labels, ~predictions, sample_weight=weights),
        "kappa": metrics.cohen_kappa_score(labels, predictions, sample_weight=weights),
        "auc": metrics.roc_auc_score(labels, scores, sample_weight=weights),
        "brier": metrics.brier_score_loss(labels, scores, sample_weight=weights),
    }.items():
        assert found[name].value == pytest.approx(expected)
    assert all(low < value < high for value, low, high in found.values())


def test_intervals_match_a_plain_cluster_bootstrap():
    labels, predictions, scores, clusters = sample()
    rng = np.random.default_rng(1)
    weights = [np.bincount(rng.integers(100, size=100), minlength=100)[clusters] for _ in range(200)]
    found = agreement(labels, predictions, scores, clusters)
    for name, metric, values in [
        ("auc", metrics.roc_auc_score, scores),
        ("kappa", metrics.cohen_kappa_score, predictions),
    ]:
        draws = [metric(labels, values, sample_weight=weight) for weight in weights]
        assert found[name][1:] == pytest.approx(np.quantile(draws, [0.025, 0.975]), abs=0.025)


def test_calibration_matches_scikit_learn_and_gives_the_error():
    labels, predictions, scores, clusters = sample(1)
    table = calibration(labels, scores)
    np.testing.assert_allclose(table[["observed", "score"]].T, calibration_curve(labels, scores, n_bins=5))
    error = np.average(abs(table.observed - table.score), weights=table.pairs)
    assert agreement(labels, predictions, scores, clusters)["ece"].value == pytest.approx(error)
    assert calibration([0, 1, 1], [0, 0.1, 1]).to_numpy().tolist() == [[0.05, 0.5, 2], [1, 1, 1]]
    assert calibration([], []).empty


@pytest.mark.parametrize("weights", [None, [100, 300] * 6])
def test_twelve_of_twelve_is_not_certainty(weights):
    labels = [0, 1] * 6
    for name, (value, low, high) in agreement(labels, labels, labels, range(12), weights=weights).items():
        assert value == pytest.approx(0 if name in ("brier", "ece") else 1)
        assert high - low > 0.2


def test_undefined_measures_are_nan():
    def undefined(*columns):
        return {name for name, estimate in agreement(*columns).items() if np.isnan(estimate).all()}

    assert undefined([1, 1], [1, 1], [0.9, 0.8], [1, 2]) == {"specificity", "kappa", "auc"}
    assert undefined([1, 0], [1, 1], None, [1, 2]) == {"auc", "brier", "ece"}
    assert undefined([1, 0], [1, 1], [None, None], [1, 2]) == {"auc", "brier", "ece"}
    assert undefined([], [], [], []) == set(MEASURES)
    assert np.isnan([e[1:] for e in agreement([1, 0], [1, 0], [0.9, 0.2], ["a", "a"]).values()]).all()


def test_an_unscored_pair_is_not_a_negative():
    assert agreement([1, 1, 1], [True, None, True], None, range(3))["recall"].value == 1


def test_row_order_does_not_matter():
    assert agreement(*sample()) == agreement(*(column[::-1] for column in sample()))


@pytest.mark.parametrize(
    "bad", [{"labels": [2, 0]}, {"predictions": [0.7, 0]}, {"scores": [3, 0]}, {"weights": [-1, 1]}]
)
def test_bad_input_is_named(bad):
    good = {"labels": [1, 0], "predictions": [1, 0], "scores": [1, 0], "clusters": [1, 2]}
    with pytest.raises(MedprivError, match=next(iter(bad))):
        agreement(**good | bad)
