"""Rates, paired differences and the corrected rate."""

import subprocess
import sys
import tracemalloc
from math import nan

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint

from benchmarks.coverage import measure
from medpriv.core.errors import MedprivError
from medpriv.stats.correction import corrected_rate
from medpriv.stats.intervals import binomial_interval, rate, resampled_sums
from medpriv.stats.paired import difference, holm


def first(hits, n):
    return np.arange(n) < hits


def independent(hits, n):
    return rate(first(hits, n), np.ones(n), range(n))


def width(estimate):
    return estimate.high - estimate.low


def test_rate_pools_counts_and_leaves_out_missing_rows():
    assert rate([1, 0, 3], [2, 2, 4], list("aab")).value == 0.5
    assert rate([1, 0, 3, pd.NA, 0], [2, 2, 4, 3, 0], list("aabcd")) == rate([1, 3], [4, 4], list("ab"))


def test_independent_rows_give_the_textbook_interval():
    wilson = stats.binomtest(30, 100).proportion_ci(method="wilson")
    assert independent(30, 100) == pytest.approx((0.3, *wilson), abs=0.005)


@pytest.mark.parametrize("hits", [0, 6, 24])
def test_copies_within_a_cluster_add_no_certainty(hits):
    copied = rate(first(hits, 24).repeat(10), np.ones(240), np.arange(24).repeat(10))
    assert copied == pytest.approx(independent(hits, 24), abs=0.01)


def test_24_clusters_cover_every_true_rate():
    _, low, high = np.array([independent(hits, 24) for hits in range(25)]).T
    assert (low[0], high[24]) == (0, 1)
    for truth in np.linspace(0.001, 0.999, 200):
        assert stats.binom.pmf(range(25), 24, truth)[(low <= truth) & (truth <= high)].sum() > 0.92


def test_one_cluster_has_no_interval_and_nothing_has_no_value():
    np.testing.assert_equal(rate([1, 0], [1, 1], ["a", "a"]), (0.5, nan, nan))
    np.testing.assert_equal(difference([1], [2], [0], [2], ["a"]), (0.5, nan, nan, nan))
    np.testing.assert_equal(corrected_rate([1], ["a"], [1], [1, 1], [1, 0], ["a", "b"]), (0.5, nan, nan))
    assert np.isnan([*rate([], [], []), *rate([0], [0], ["a"]), *difference([], [], [], [], [])]).all()
    assert np.isnan(corrected_rate([1, 0], [1, 2], [1, 0], [], [], [])).all()
    assert np.isnan(corrected_rate([], [], [], [1], [1], [1])).all()


@pytest.mark.parametrize(
    ("hits", "clusters", "message"),
    [([2, 0], [1, 2], "between 0"), ([1], [1, 2], "length"), ([1, 0], ["a", None], "row 2")],
)
def test_bad_input_is_named(hits, clusters, message):
    with pytest.raises(MedprivError, match=message):
        rate(hits, [1, 1], clusters)


def test_row_order_does_not_matter():
    rng = np.random.default_rng(0)
    a, b, one, notes = rng.random(200), rng.random(200), np.ones(200), rng.integers(50, size=200).astype(str)
    order = rng.permutation(200)
    for function, columns in [
        (rate, (a, one, notes)),
        (difference, (a, one, b, one, notes)),
        (corrected_rate, (a > 0.5, notes, a // 0.25, a // 0.25, b < a, notes)),
    ]:
        assert function(*columns) == function(*(column[order] for column in columns))


def test_many_distinct_clusters_need_little_memory():
    tracemalloc.start()
    rate(np.random.default_rng(0).random(10_000), np.ones(10_000), range(10_000))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 30e6


def paired(only_a, only_b, n, copies=1):
    a, b = first(only_a, n).repeat(copies), first(only_b, n)[::-1].repeat(copies)
    return difference(a, np.ones(len(a)), b, np.ones(len(a)), np.arange(n).repeat(copies))


def test_sides_that_always_agree_are_not_certainly_equal():
    value, low, high, p = paired(0, 0, 24)
    assert (value, p) == (0, 1)
    assert -low == high > 0.1


@pytest.mark.parametrize(("only_a", "only_b"), [(3, 0), (8, 0), (15, 5), (12, 9), (20, 10)])
def test_p_follows_mcnemar_and_the_interval(only_a, only_b):
    value, low, high, p = found = paired(only_a, only_b, 100)
    assert value == pytest.approx((only_a - only_b) / 100)
    assert 0.5 < p / stats.binomtest(only_a, only_a + only_b).pvalue < 2
    assert (p < 0.05) == (low > 0)
    assert paired(only_b, only_a, 100) == pytest.approx((-value, -high, -low, p), abs=0.02)
    assert paired(only_a, only_b, 100, copies=5) == pytest.approx(found)


def test_a_row_unscored_on_one_side_leaves_both():
    assert difference([1, 0, 1, 1], [1, 1, 1, 1], [0, 0, nan, 0], [1, 1, 1, 0], range(4)).value == 0.5


def test_holm_passes_nan_through():
    np.testing.assert_allclose(holm([0.01, nan, 0.04, 0.03]), [0.03, nan, 0.06, 0.06])
    np.testing.assert_equal(holm([nan]), [nan])
    assert len(holm([])) == 0


def corrected(flagged, clean_band, leak_band, copies=1):
    """100 verdicts, and (true leaks, labels) for each of two bands."""
    strata = np.repeat([0, 1], [clean_band[1], leak_band[1]])
    sample = strata, np.r_[first(*clean_band), first(*leak_band)], 100 + np.arange(len(strata))
    verdicts = first(flagged, 100)
    return corrected_rate(verdicts, range(100), verdicts * 1, *(column.repeat(copies) for column in sample))


def test_strata_are_weighted_by_the_group_not_the_sample():
    assert corrected(20, (1, 10), (30, 40)).value == pytest.approx(0.8 * 0.1 + 0.2 * 0.75)


def test_no_leak_in_20_labels_is_not_certainty():
    assert corrected(0, (0, 20), (20, 20)) == pytest.approx((0, 0, stats.beta.ppf(0.975, 0.5, 20)), abs=0.02)
    assert corrected(0, (0, 20), (20, 20), copies=5) == pytest.approx(corrected(0, (0, 20), (20, 20)))


def test_many_labels_leave_the_groups_own_uncertainty():
    assert corrected(30, (0, 2000), (2000, 2000)) == pytest.approx(independent(30, 100), abs=0.015)
    assert corrected(0, (0, 2000), (2000, 2000)).high > 0.02
    assert width(corrected(30, (2, 20), (18, 20))) > 1.3 * width(corrected(30, (200, 2000), (1800, 2000)))


def test_a_stratum_without_labels_could_be_anything():
    value, low, high = corrected(30, (0, 200), (0, 0))
    assert (value, low) == pytest.approx((0.3, 0), abs=0.001)
    assert high > 0.37


def test_intervals_cover_the_truth():
    coverage = measure(rates=(0.2, 0.5), studies=200, resamples=300).mean()
    assert coverage.between(0.93, 0.98).all(), coverage


@pytest.mark.parametrize("value", [0, 0.004, 0.3, 0.5, 0.99, 1])
@pytest.mark.parametrize(("size", "clusters"), [(1.5, 2), (37.2, 30), (5000, 400)])
def test_the_limits_match_statsmodels(value, size, clusters):
    n = size * (stats.norm.isf(0.025) / stats.t.isf(0.025, clusters - 1)) ** 2
    wilson, exact = (proportion_confint(value * n, n, method=method) for method in ("wilson", "beta"))
    low, high = (exact if value * n < 2.5 else wilson)[0], (exact if (1 - value) * n < 2.5 else wilson)[1]
    assert binomial_interval(value, size, clusters) == pytest.approx((value, low, high), abs=1e-10)


def test_holm_matches_statsmodels():
    p = np.random.default_rng(0).random(30).round(1) ** 4
    assert holm(p).tolist() == multipletests(p, method="holm")[1].tolist()


@pytest.mark.parametrize("rows", [5, 400])
def test_a_seed_draws_what_its_generator_draws(rows):
    table = np.random.default_rng(0).random((rows, 2))
    for seed in (1, 2, 1):
        expected = resampled_sums(table, 2000, np.random.default_rng(seed))
        assert np.array_equal(resampled_sums(table, 2000, seed), expected)


def test_an_interval_and_the_style_import_no_slow_library():
    code = (
        "import sys, medpriv.reporting.style, medpriv.stats.paired as p, medpriv.stats.intervals as i;"
        "i.rate([0, 1], [1, 1], [0, 1]); p.holm([0.1]);"
        "sys.exit(any(name in sys.modules for name in ('scipy.stats', 'statsmodels', 'seaborn')))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
