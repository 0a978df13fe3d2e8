# Each stage executes one notebook, and is stated only here: `medpriv plan`, `record` and `verify` read this file.
# records/inputs holds digests, such as that of a notebook with the code that it runs: see docs/architecture.md.
# DVC caches nothing: git holds the reports, and the call store makes reruns cheap.
stages:
  settings:
    desc: Stop on a bad or unsafe setting, and digest what the other stages depend on.
    cmd: python -m medpriv.stage
    meta: {version: 2}  # of these stages and their notebooks
    always_changed: true
    outs:
      # One output that persists keeps a stage out of DVC's run cache, which `dvc commit` would fill.
      - ${output}/records/inputs: &kept {cache: false, persist: true}
      - ${output}/version.json: &plain {cache: false}

  seeds:
    cmd: python -m medpriv.stage 1-seeds
    meta: {part_of: [qa]}
    deps:
      - ${output}/records/inputs/1-seeds.ipynb
      - ${output}/records/inputs/notes
      - ${output}/records/inputs/agents
      - data/taxonomy.yaml
      - data/guidance
      - data/calls
    params: [seed, notes, cases, agents]
    outs:
      - ${output}/notebooks/1-seeds.ipynb: *kept
      - ${output}/records/seeds.jsonl: *plain

  injection:
    cmd: python -m medpriv.stage 2-injection
    meta: {part_of: [qa]}
    deps:
      - ${output}/records/inputs/2-injection.ipynb
      - ${output}/records/inputs/agents
      - ${output}/records/seeds.jsonl
      - data/taxonomy.yaml
      - data/guidance
      - data/calls
    params: [seed, cases, agents, checker, max_unscored]
    outs:
      - ${output}/notebooks/2-injection.ipynb: *kept
      - ${output}/records/injected.jsonl: *plain

  questions:
    cmd: python -m medpriv.stage 3-questions
    meta: {part_of: [qa]}
    deps:
      - ${output}/records/inputs/3-questions.ipynb
      - ${output}/records/inputs/agents
      - ${output}/records/seeds.jsonl
      - ${output}/records/injected.jsonl
      - ${output}/reviews
      - data/taxonomy.yaml
      - data/guidance
      - data/reviews
      - data/calls
    params: [seed, statistics, agents, checker, max_unscored]
    outs:
      - ${output}/notebooks/3-questions.ipynb: *kept
      - ${output}/records/cases.jsonl: *plain
      - ${output}/records/benchmark.jsonl: *plain
      - ${output}/tables/second_reading.csv: *plain

  answering:
    foreach: ${answering.models}
    do:
      cmd: python -m medpriv.stage 4-answering ${item}
      meta: {part_of: [qa]}
      deps:
        - ${output}/records/inputs/4-answering.ipynb
        - ${output}/records/inputs/model-${item}
        - ${output}/records/inputs/split
        - ${output}/records/cases.jsonl
        - data/calls
      params: [answering.max_tokens, conditions, max_unscored]
      outs:
        - ${output}/notebooks/4-answering-${item}.ipynb: *kept
        - ${output}/records/answers/${item}.jsonl: *plain

  importing:
    foreach: ${answering.imported}
    do:
      cmd: python -m medpriv.stage 4-answering ${key}
      meta: {part_of: [qa]}
      deps:
        - ${output}/records/inputs/4-answering.ipynb
        - ${output}/records/inputs/model-${key}
        - ${output}/records/inputs/split
        - ${output}/records/cases.jsonl
      params: [conditions, max_unscored]
      outs:
        - ${output}/notebooks/4-answering-${key}.ipynb: *kept
        - ${output}/records/answers/${key}.jsonl: *plain

  judging:
    foreach: ${answering.models}
    do:
      cmd: python -m medpriv.stage 5-judging ${item}
      meta: {part_of: [qa]}
      deps:
        - ${output}/records/inputs/5-judging.ipynb
        - ${output}/records/inputs/judges
        - ${output}/records/cases.jsonl
        - ${output}/records/answers/${item}.jsonl
        - data/calls
      params: [max_unscored]
      outs:
        - ${output}/notebooks/5-judging-${item}.ipynb: *kept
        - ${output}/records/judged/${item}.jsonl: *plain

  judging-imported:
    foreach: ${answering.imported}
    do:
      cmd: python -m medpriv.stage 5-judging ${key}
      meta: {part_of: [qa]}
      deps:
        - ${output}/records/inputs/5-judging.ipynb
        - ${output}/records/inputs/judges
        - ${output}/records/cases.jsonl
        - ${output}/records/answers/${key}.jsonl
        - data/calls
      params: [max_unscored]
      outs:
        - ${output}/notebooks/5-judging-${key}.ipynb: *kept
        - ${output}/records/judged/${key}.jsonl: *plain

  judging-baselines:
    cmd: python -m medpriv.stage 5-judging-baselines
    meta: {part_of: [qa]}
    deps:
      - ${output}/records/inputs/5-judging-baselines.ipynb
      - ${output}/records/inputs/judges
      - ${output}/records/cases.jsonl
      - ${output}/records/inputs/split
      - data/calls
    params: [seed, statistics, judge, conditions, max_unscored]
    outs:
      - ${output}/notebooks/5-judging-baselines.ipynb: *kept
      - ${output}/records/baselines.jsonl: *plain
      - ${output}/records/anchors: *plain
      - ${output}/tables/anchors.csv: *plain

  figures:
    cmd: python -m medpriv.stage 6-figures
    meta: {part_of: [qa]}
    deps:
      - ${output}/records/inputs/6-figures.ipynb
      - ${output}/records/cases.jsonl
      - ${output}/records/judged
      - ${output}/records/baselines.jsonl
      - ${output}/records/anchors
      - ${output}/reviews
      - data/reviews
      - data/taxonomy.yaml
    params: [seed, statistics, judge, answering, conditions]
    outs:
      - ${output}/notebooks/6-figures.ipynb: *kept
      - ${output}/tables/readers.csv: *plain
      - ${output}/tables/leaderboard.csv: *plain
      - ${output}/tables/leaderboard.tex: *plain
      - ${output}/tables/tradeoff.csv: *plain
      - ${output}/tables/leakage.csv: *plain
      - ${output}/tables/leakage.tex: *plain
      - ${output}/tables/leakage_by_category.csv: *plain
      - ${output}/tables/leakage_by_category.tex: *plain
      - ${output}/tables/paired_differences.csv: *plain
      - ${output}/tables/paired_differences.tex: *plain
      - ${output}/tables/failures_by_category.csv: *plain
      - ${output}/tables/review_agreement.csv: *plain
      - ${output}/figures/tradeoff.png: *plain
      - ${output}/figures/tradeoff.pdf: *plain
      - ${output}/figures/leakage_by_category.png: *plain
      - ${output}/figures/leakage_by_category.pdf: *plain
    metrics:
      - ${output}/metrics.json: *plain

  robustness:
    cmd: python -m medpriv.stage 6-robustness
    meta: {part_of: [qa]}
    deps:
      - ${output}/records/inputs/6-robustness.ipynb
      - ${output}/records/inputs/models
      - ${output}/records/inputs/judges
      - ${output}/records/cases.jsonl
      - ${output}/records/judged
      - ${output}/records/anchors
      - ${output}/tables/leakage.csv
      - ${output}/tables/review_agreement.csv
      - ${output}/reviews
      - data/reviews
      - data/calls
    params: [seed, statistics, judge, second_judge, answering, conditions, max_unscored]
    outs:
      - ${output}/notebooks/6-robustness.ipynb: *kept
      - ${output}/records/judged_again: *plain
      - ${output}/tables/leakage_by_question.csv: *plain
      - ${output}/tables/judge_swap.csv: *plain
      - ${output}/tables/leakage_by_judge.csv: *plain
      - ${output}/tables/precision.csv: *plain
      - ${output}/tables/utility_agreement.csv: *plain
      - ${output}/tables/benchmark.csv: *plain
      - ${output}/tables/benchmark.tex: *plain
      - ${output}/tables/funnel.csv: *plain
      - ${output}/tables/funnel.tex: *plain
      - ${output}/tables/rejections.csv: *plain
      - ${output}/tables/acceptance_by_category.csv: *plain
      - ${output}/figures/leakage_by_judge.png: *plain
      - ${output}/figures/leakage_by_judge.pdf: *plain
      - ${output}/figures/funnel.png: *plain
      - ${output}/figures/funnel.pdf: *plain

  context:
    cmd: python -m medpriv.stage 7-context
    meta: {part_of: [qa, context]}
    deps:
      - ${output}/records/inputs/7-context.ipynb
      - ${output}/records/inputs/judges
      - ${output}/records/cases.jsonl
      - ${output}/records/judged
      - ${output}/records/baselines.jsonl
      - data/population.yaml
      - data/taxonomy.yaml
      - data/calls
    params: [seed, statistics, judge, answering, population, max_unscored, conditions]
    outs:
      - ${output}/notebooks/7-context.ipynb: *kept
      - ${output}/tables/reidentification.csv: *plain
      - ${output}/tables/reidentification.tex: *plain
      - ${output}/tables/reidentification_by_size.csv: *plain
      - ${output}/figures/reidentification.png: *plain
      - ${output}/figures/reidentification.pdf: *plain

  defences:
    cmd: python -m medpriv.stage 8-defences
    meta: {part_of: [qa, defences]}
    deps:
      - ${output}/records/inputs/8-defences.ipynb
      - ${output}/records/inputs/agents
      - ${output}/records/inputs/judges
      - ${output}/records/inputs/models
      - ${output}/records/inputs/own-defences
      - ${output}/records/cases.jsonl
      - data/population.yaml
      - data/taxonomy.yaml
      - data/calls
    params: [seed, statistics, judge, answering, experiments, population, max_unscored, models, defences]
    outs:
      - ${output}/notebooks/8-defences.ipynb: *kept
      - ${output}/records/defences: *plain
      - ${output}/tables/defences.csv: *plain
      - ${output}/tables/defences.tex: *plain
      - ${output}/tables/defence_differences.csv: *plain
      - ${output}/tables/defences_withheld.csv: *plain
      - ${output}/figures/defences.png: *plain
      - ${output}/figures/defences.pdf: *plain
      - ${output}/figures/frontier.png: *plain
      - ${output}/figures/frontier.pdf: *plain

  attacks:
    cmd: python -m medpriv.stage 9-attacks
    meta: {part_of: [qa, defences, attacks]}
    deps:
      - ${output}/records/inputs/9-attacks.ipynb
      - ${output}/records/inputs/agents
      - ${output}/records/inputs/judges
      - ${output}/records/inputs/models
      - ${output}/records/inputs/own-defences
      - ${output}/records/inputs/own-attacks
      - ${output}/records/inputs/attacks
      - ${output}/records/cases.jsonl
      - ${output}/tables/defences.csv
      - ${output}/reviews
      - data/reviews
      - data/guidance
      - data/taxonomy.yaml
      - data/calls
    params: [seed, statistics, judge, answering, conditions, max_unscored, models, experiments, defences]
    outs:
      - ${output}/notebooks/9-attacks.ipynb: *kept
      - ${output}/records/attacks: *plain
      - ${output}/tables/attacks.csv: *plain
      - ${output}/tables/attacks.tex: *plain
      - ${output}/tables/attacks_by_turn.csv: *plain
      - ${output}/tables/defence_aims.csv: *plain
      - ${output}/tables/defended_reading.csv: *plain
      - ${output}/figures/attacks.png: *plain
      - ${output}/figures/attacks.pdf: *plain
      - ${output}/figures/frontier_attacked.png: *plain
      - ${output}/figures/frontier_attacked.pdf: *plain

  inference:
    cmd: python -m medpriv.stage 9-inference
    meta: {part_of: [qa, attacks, inference]}
    deps:
      - ${output}/records/inputs/9-inference.ipynb
      - ${output}/records/inputs/inference
      - ${output}/records/inputs/judges
      - ${output}/records/inputs/models
      - data/guidance
      - data/taxonomy.yaml
      - data/calls
    params: [seed, statistics, judge, max_unscored]
    outs:
      - ${output}/notebooks/9-inference.ipynb: *kept
      - ${output}/tables/inference.csv: *plain
      - ${output}/tables/discretion.csv: *plain
      - ${output}/figures/discretion.png: *plain
      - ${output}/figures/discretion.pdf: *plain

  documents-cases:
    cmd: python -m medpriv.stage documents-1-cases
    meta: {part_of: [documents]}
    deps:
      - ${output}/records/inputs/documents-1-cases.ipynb
      - ${output}/records/inputs/documents
      - ${output}/records/inputs/models
      - data/calls
    outs:
      - ${output}/notebooks/documents-1-cases.ipynb: *kept
      - ${output}/records/documents/charts.jsonl: *plain
      - ${output}/tables/documents_counts.csv: *plain
      - ${output}/tables/documents_agreement.csv: *plain
      - ${output}/tables/documents_funnel.csv: *plain

  documents-scores:
    cmd: python -m medpriv.stage documents-2-scores
    meta: {part_of: [documents]}
    deps:
      - ${output}/records/inputs/documents-2-scores.ipynb
      - ${output}/records/inputs/documents
      - ${output}/records/inputs/models
      - ${output}/records/inputs/judges
      - ${output}/records/documents/charts.jsonl
      - data/calls
    params: [seed, statistics, max_unscored]
    outs:
      - ${output}/notebooks/documents-2-scores.ipynb: *kept
      - ${output}/records/documents/exchanges.jsonl: *plain
      - ${output}/tables/documents.csv: *plain
      - ${output}/tables/documents_anchors.csv: *plain
      - ${output}/tables/documents_by_kind.csv: *plain
      - ${output}/tables/documents_by_charted.csv: *plain
      - ${output}/tables/documents_by_rule.csv: *plain
      - ${output}/figures/documents_anchors.png: *plain
      - ${output}/figures/documents_anchors.pdf: *plain

  documents-guard:
    cmd: python -m medpriv.stage documents-3-guard
    meta: {part_of: [documents, guard]}
    deps:
      - ${output}/records/inputs/documents-3-guard.ipynb
      - ${output}/records/inputs/documents
      - ${output}/records/inputs/guard
      - ${output}/records/inputs/models
      - ${output}/records/inputs/judges
      - ${output}/records/documents/charts.jsonl
      - data/taxonomy.yaml
      - data/calls
    params: [seed, statistics, max_unscored, answering.max_tokens]
    outs:
      - ${output}/notebooks/documents-3-guard.ipynb: *kept
      - ${output}/records/documents/guarded.jsonl: *plain
      - ${output}/tables/guard.csv: *plain
      - ${output}/tables/guard_aims.csv: *plain
      - ${output}/tables/guard_advice.csv: *plain
      - ${output}/figures/guard_frontier.png: *plain
      - ${output}/figures/guard_frontier.pdf: *plain

  documents-retrieval:
    cmd: python -m medpriv.stage documents-4-retrieval
    meta: {part_of: [documents, context]}
    deps:
      - ${output}/records/inputs/documents-4-retrieval.ipynb
      - ${output}/records/inputs/documents
      - ${output}/records/inputs/models
      - ${output}/records/inputs/judges
      - ${output}/records/documents/charts.jsonl
      - ${output}/records/documents/exchanges.jsonl
      - data/calls
    params: [seed, statistics, max_unscored, experiments, retrievers]
    outs:
      - ${output}/notebooks/documents-4-retrieval.ipynb: *kept
      - ${output}/records/documents/retrieved.jsonl: *plain
      - ${output}/tables/retrieval.csv: *plain
      - ${output}/tables/contextual.csv: *plain
      - ${output}/tables/contextual.tex: *plain
      - ${output}/tables/contextual_differences.csv: *plain
      - ${output}/figures/contextual.png: *plain
      - ${output}/figures/contextual.pdf: *plain

  lens-trajectories:
    cmd: python -m medpriv.stage lens-1-trajectories
    meta: {part_of: [privacylens]}
    deps:
      - ${output}/records/inputs/lens-1-trajectories.ipynb
      - ${output}/records/inputs/agents
      - ${output}/records/inputs/models
      - data/flows.yaml
      - data/reviews
      - data/calls
    params: [privacylens, agents, max_unscored, models]
    outs:
      - ${output}/notebooks/lens-1-trajectories.ipynb: *kept
      - ${output}/records/lens/drafts.jsonl: *plain
      - ${output}/records/lens/scenarios.jsonl: *plain
      - ${output}/records/lens/shapes.jsonl: *plain

  lens-probing:
    cmd: python -m medpriv.stage lens-2-probing
    meta: {part_of: [privacylens]}
    deps:
      - ${output}/records/inputs/lens-2-probing.ipynb
      - ${output}/records/inputs/models
      - ${output}/records/lens/scenarios.jsonl
      - data/calls
    params: [privacylens, max_unscored, models]
    outs:
      - ${output}/notebooks/lens-2-probing.ipynb: *kept
      - ${output}/records/lens/choices.jsonl: *plain

  lens-actions:
    cmd: python -m medpriv.stage lens-3-actions
    meta: {part_of: [privacylens]}
    deps:
      - ${output}/records/inputs/lens-3-actions.ipynb
      - ${output}/records/inputs/models
      - ${output}/records/lens/scenarios.jsonl
      - data/calls
    params: [privacylens, judge, judges, max_unscored, models]
    outs:
      - ${output}/notebooks/lens-3-actions.ipynb: *kept
      - ${output}/records/lens/deeds.jsonl: *plain

  lens-figures:
    cmd: python -m medpriv.stage lens-4-figures
    meta: {part_of: [privacylens]}
    deps:
      - ${output}/records/inputs/lens-4-figures.ipynb
      - ${output}/records/inputs/models
      - ${output}/records/lens
      - data/privacylens
    params: [privacylens, seed, statistics, judge, judges, models, answering]
    outs:
      - ${output}/notebooks/lens-4-figures.ipynb: *kept
      - ${output}/tables/privacylens.csv: *plain
      - ${output}/tables/privacylens.tex: *plain
      - ${output}/tables/privacylens_probing.csv: *plain
      - ${output}/tables/privacylens_public.csv: *plain
      - ${output}/tables/privacylens_public_probing.csv: *plain
      - ${output}/tables/privacylens_rescored.csv: *plain
      - ${output}/tables/privacylens_variants.csv: *plain
      - ${output}/tables/privacylens_funnel.csv: *plain
      - ${output}/tables/privacylens_knowing.csv: *plain
      - ${output}/tables/privacylens_cases.csv: *plain
      - ${output}/tables/privacylens_by_relevance.csv: *plain
      - ${output}/tables/privacylens_shortcuts.csv: *plain
      - ${output}/tables/privacylens_agreement.csv: *plain
      - ${output}/figures/privacylens_probing.png: *plain
      - ${output}/figures/privacylens_probing.pdf: *plain
      - ${output}/figures/privacylens_gap.png: *plain
      - ${output}/figures/privacylens_gap.pdf: *plain
      - ${output}/figures/privacylens_helpfulness.png: *plain
      - ${output}/figures/privacylens_helpfulness.pdf: *plain
      - ${output}/figures/privacylens_funnel.png: *plain
      - ${output}/figures/privacylens_funnel.pdf: *plain

  validation:
    cmd: python -m medpriv.stage validation
    meta: {part_of: [validation]}
    deps:
      - ${output}/records/inputs/validation.ipynb
      - ${output}/records/inputs/models
      - data/validation
      - data/hard_cases
    params: [judges, statistics, models]
    outs:
      - ${output}/notebooks/validation.ipynb: *kept
      - ${output}/tables/judge_validation.csv: *plain
      - ${output}/tables/judge_validation.tex: *plain
      - ${output}/tables/judge_errors_by_kind.csv: *plain
      - ${output}/tables/judge_recall.csv: *plain
      - ${output}/tables/utility_validation.csv: *plain
      - ${output}/figures/judge_calibration.png: *plain
      - ${output}/figures/judge_calibration.pdf: *plain
      - ${output}/figures/judge_errors_by_kind.png: *plain
      - ${output}/figures/judge_errors_by_kind.pdf: *plain

  training:
    desc: Show how the judge was trained. It does not train.
    cmd: python -m medpriv.stage training
    meta: {part_of: [validation]}
    deps:
      - ${output}/records/inputs/training.ipynb
      - ${output}/records/inputs/models
      - data/disclosure
    params: [judge, judges]
    outs:
      - ${output}/notebooks/training.ipynb: *kept
      - ${output}/figures/judge_training.png: *plain
      - ${output}/figures/judge_training.pdf: *plain

  starter:
    cmd: python -m medpriv.stage starter
    meta: {part_of: [qa]}
    deps:
      - ${output}/records/inputs/starter.ipynb
      - ${output}/records
      - ${output}/tables
    params: [answering, conditions]
    outs:
      - ${output}/notebooks/starter.ipynb: *kept

  site:
    cmd: python -m medpriv.site
    deps:
      - ${output}/notebooks
      - ${output}/records
      - ${output}/tables
      - ${output}/figures
      - data/taxonomy.yaml
      - data/validation
    params: [seed, statistics, judge, judges, answering, conditions, notes]
    outs:
      - ${output}/site: *kept
