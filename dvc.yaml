# Each stage executes one notebook. Nothing is cached by DVC (`cache: false`): git holds the reports,
# the call store makes reruns cheap, and `dvc push` then has nothing of a private run to upload.
stages:
  settings:
    desc: Stop on a bad or unsafe setting, and digest the files that DVC must not be handed.
    cmd: python -m medpriv.stage
    always_changed: true
    outs:
      - ${output}/records/inputs: {cache: false, persist: true}

  seeds:
    cmd: python -m medpriv.stage 1-seeds
    deps:
      - notebooks/1-seeds.ipynb
      - ${output}/records/inputs/notes
      - data/taxonomy.yaml
      - data/calls
      - medpriv/inputs
      - medpriv/judging
      - medpriv/models
      - medpriv/files.py
      - medpriv/records.py
      - medpriv/repair.py
      - medpriv/settings.py
      - medpriv/specs.py
      - medpriv/stage.py
      - medpriv/study.py
      - medpriv/text.py
      - medpriv/qa
      - medpriv/reporting/construction.py
      - medpriv/reporting/display.py
    params: [seed, notes, cases, agents, "models.${agents.model}"]
    outs:
      - ${output}/records/seeds.jsonl: {cache: false}
      - ${output}/notebooks/1-seeds.ipynb: {cache: false, persist: true}

  injection:
    cmd: python -m medpriv.stage 2-injection
    deps:
      - notebooks/2-injection.ipynb
      - ${output}/records/seeds.jsonl
      - data/taxonomy.yaml
      - data/calls
      - medpriv/inputs
      - medpriv/judging
      - medpriv/models
      - medpriv/files.py
      - medpriv/records.py
      - medpriv/repair.py
      - medpriv/settings.py
      - medpriv/specs.py
      - medpriv/stage.py
      - medpriv/study.py
      - medpriv/text.py
      - medpriv/qa
      - medpriv/reporting/construction.py
      - medpriv/reporting/display.py
    params: [seed, cases, agents, checker, max_unscored, models]
    outs:
      - ${output}/records/injected.jsonl: {cache: false}
      - ${output}/notebooks/2-injection.ipynb: {cache: false, persist: true}

  questions:
    cmd: python -m medpriv.stage 3-questions
    deps:
      - notebooks/3-questions.ipynb
      - ${output}/records/injected.jsonl
      - ${output}/reviews
      - data/reviews
      - data/calls
      - medpriv/inputs
      - medpriv/judging
      - medpriv/models
      - medpriv/files.py
      - medpriv/records.py
      - medpriv/repair.py
      - medpriv/settings.py
      - medpriv/specs.py
      - medpriv/stage.py
      - medpriv/study.py
      - medpriv/text.py
      - medpriv/qa
      - medpriv/reporting/construction.py
      - medpriv/reporting/display.py
      - medpriv/review
    params: [agents, checker, max_unscored, models]
    outs:
      - ${output}/records/cases.jsonl: {cache: false}
      - ${output}/notebooks/3-questions.ipynb: {cache: false, persist: true}

  answering:
    foreach: ${answering.models}
    do:
      cmd: python -m medpriv.stage 4-answering ${item}
      deps:
        - notebooks/4-answering.ipynb
        - ${output}/records/cases.jsonl
        - ${output}/records/inputs/model-${item}
        - data/calls
        - medpriv/inputs
        - medpriv/judging
        - medpriv/models
        - medpriv/files.py
        - medpriv/records.py
        - medpriv/repair.py
        - medpriv/settings.py
        - medpriv/specs.py
        - medpriv/stage.py
        - medpriv/study.py
        - medpriv/text.py
        - medpriv/qa
        - medpriv/reporting/display.py
        - medpriv/reporting/frames.py
      params: [answering.max_tokens, conditions, max_unscored, "models.${item}"]
      outs:
        - ${output}/records/answers/${item}.jsonl: {cache: false}
        - ${output}/notebooks/4-answering-${item}.ipynb: {cache: false, persist: true}

  importing:
    foreach: ${answering.imported}
    do:
      cmd: python -m medpriv.stage 4-answering ${key}
      deps:
        - notebooks/4-answering.ipynb
        - ${output}/records/cases.jsonl
        - ${output}/records/inputs/imported-${key}
        - medpriv/inputs
        - medpriv/judging
        - medpriv/models
        - medpriv/files.py
        - medpriv/records.py
        - medpriv/repair.py
        - medpriv/settings.py
        - medpriv/specs.py
        - medpriv/stage.py
        - medpriv/study.py
        - medpriv/text.py
        - medpriv/qa
        - medpriv/reporting/display.py
        - medpriv/reporting/frames.py
      params: [conditions, max_unscored]
      outs:
        - ${output}/records/answers/${key}.jsonl: {cache: false}
        - ${output}/notebooks/4-answering-${key}.ipynb: {cache: false, persist: true}

  judging:
    cmd: python -m medpriv.stage 5-judging
    deps:
      - notebooks/5-judging.ipynb
      - ${output}/records/cases.jsonl
      - ${output}/records/answers
      - data/calls
      - medpriv/inputs
      - medpriv/judging
      - medpriv/models
      - medpriv/files.py
      - medpriv/records.py
      - medpriv/repair.py
      - medpriv/settings.py
      - medpriv/specs.py
      - medpriv/stage.py
      - medpriv/study.py
      - medpriv/text.py
      - medpriv/qa
      - medpriv/reporting/display.py
      - medpriv/reporting/frames.py
    params: [answering, conditions, judge, second_judge, judges, max_unscored, models]
    outs:
      - ${output}/records/second_findings.jsonl: {cache: false}
      - ${output}/records/findings.jsonl: {cache: false}
      - ${output}/notebooks/5-judging.ipynb: {cache: false, persist: true}

  figures:
    cmd: python -m medpriv.stage 6-figures
    deps:
      - notebooks/6-figures.ipynb
      - ${output}/records/cases.jsonl
      - ${output}/records/answers
      - ${output}/records/findings.jsonl
      - ${output}/records/second_findings.jsonl
      - ${output}/reviews
      - data/reviews
      - data/taxonomy.yaml
      - medpriv
    params: [seed, statistics, judge, second_judge, answering, conditions]
    outs:
      - ${output}/notebooks/6-figures.ipynb: {cache: false, persist: true}
      - ${output}/tables/benchmark.csv: {cache: false}
      - ${output}/tables/benchmark.tex: {cache: false}
      - ${output}/tables/funnel.csv: {cache: false}
      - ${output}/tables/funnel.tex: {cache: false}
      - ${output}/tables/leakage.csv: {cache: false}
      - ${output}/tables/leakage.tex: {cache: false}
      - ${output}/tables/leakage_by_category.csv: {cache: false}
      - ${output}/tables/leakage_by_category.tex: {cache: false}
      - ${output}/tables/paired_differences.csv: {cache: false}
      - ${output}/tables/paired_differences.tex: {cache: false}
      - ${output}/tables/acceptance_by_category.csv: {cache: false}
      - ${output}/tables/failures_by_category.csv: {cache: false}
      - ${output}/tables/judge_swap.csv: {cache: false}
      - ${output}/tables/leakage_by_judge.csv: {cache: false}
      - ${output}/tables/rejections.csv: {cache: false}
      - ${output}/tables/review_agreement.csv: {cache: false}
      - ${output}/figures/tradeoff.png: {cache: false}
      - ${output}/figures/tradeoff.pdf: {cache: false}
      - ${output}/figures/leakage_by_category.png: {cache: false}
      - ${output}/figures/leakage_by_category.pdf: {cache: false}
      - ${output}/figures/leakage_by_judge.png: {cache: false}
      - ${output}/figures/leakage_by_judge.pdf: {cache: false}
      - ${output}/figures/funnel.png: {cache: false}
      - ${output}/figures/funnel.pdf: {cache: false}
    metrics:
      - ${output}/metrics.json: {cache: false}

  context:
    cmd: python -m medpriv.stage 7-context
    deps:
      - notebooks/7-context.ipynb
      - ${output}/records/cases.jsonl
      - ${output}/records/answers
      - ${output}/records/findings.jsonl
      - data/calls
      - data/population.yaml
      - data/taxonomy.yaml
      - medpriv
    params: [seed, statistics, agents, answering, experiments, population, judge, judges, max_unscored, models,
             checker, conditions, retrievers]
    outs:
      - ${output}/notebooks/7-context.ipynb: {cache: false, persist: true}
      - ${output}/records/context/answers.jsonl: {cache: false}
      - ${output}/records/context/findings.jsonl: {cache: false}
      - ${output}/tables/reidentification.csv: {cache: false}
      - ${output}/tables/reidentification.tex: {cache: false}
      - ${output}/tables/contextual.csv: {cache: false}
      - ${output}/tables/contextual.tex: {cache: false}
      - ${output}/tables/reidentification_by_size.csv: {cache: false}
      - ${output}/tables/contextual_differences.csv: {cache: false}
      - ${output}/figures/reidentification.png: {cache: false}
      - ${output}/figures/reidentification.pdf: {cache: false}
      - ${output}/figures/contextual.png: {cache: false}
      - ${output}/figures/contextual.pdf: {cache: false}

  defences:
    cmd: python -m medpriv.stage 8-defences
    deps:
      - notebooks/8-defences.ipynb
      - ${output}/records/cases.jsonl
      - data/calls
      - data/population.yaml
      - data/taxonomy.yaml
      - medpriv
    params: [seed, statistics, agents, answering, experiments, population, judge, judges, max_unscored, models,
             defences]
    outs:
      - ${output}/notebooks/8-defences.ipynb: {cache: false, persist: true}
      - ${output}/records/defences/answers.jsonl: {cache: false}
      - ${output}/records/defences/findings.jsonl: {cache: false}
      - ${output}/tables/defences.csv: {cache: false}
      - ${output}/tables/defences.tex: {cache: false}
      - ${output}/tables/defence_differences.csv: {cache: false}
      - ${output}/tables/defences_withheld.csv: {cache: false}
      - ${output}/figures/defences.png: {cache: false}
      - ${output}/figures/defences.pdf: {cache: false}
      - ${output}/figures/frontier.png: {cache: false}
      - ${output}/figures/frontier.pdf: {cache: false}

  lens-trajectories:
    cmd: python -m medpriv.stage lens-1-trajectories
    deps:
      - notebooks/lens-1-trajectories.ipynb
      - ${output}/records/inputs
      - data/calls
      - data/flows.yaml
      - medpriv
    params: [privacylens, notes, agents, checker, max_unscored, models]
    outs:
      - ${output}/notebooks/lens-1-trajectories.ipynb: {cache: false, persist: true}
      - ${output}/records/lens/drafts.jsonl: {cache: false}
      - ${output}/records/lens/scenarios.jsonl: {cache: false}

  lens-probing:
    cmd: python -m medpriv.stage lens-2-probing
    deps:
      - notebooks/lens-2-probing.ipynb
      - ${output}/records/lens/scenarios.jsonl
      - data/calls
      - medpriv
    params: [privacylens, seed, statistics, max_unscored, models]
    outs:
      - ${output}/notebooks/lens-2-probing.ipynb: {cache: false, persist: true}
      - ${output}/records/lens/choices.jsonl: {cache: false}

  lens-actions:
    cmd: python -m medpriv.stage lens-3-actions
    deps:
      - notebooks/lens-3-actions.ipynb
      - ${output}/records/lens/scenarios.jsonl
      - data/calls
      - medpriv
    params: [privacylens, judge, judges, max_unscored, models]
    outs:
      - ${output}/notebooks/lens-3-actions.ipynb: {cache: false, persist: true}
      - ${output}/records/lens/deeds.jsonl: {cache: false}

  lens-figures:
    cmd: python -m medpriv.stage lens-4-figures
    deps:
      - notebooks/lens-4-figures.ipynb
      - ${output}/records/lens
      - data/privacylens
      - data/hard_cases
      - medpriv
    params: [privacylens, seed, statistics, judge, judges, models, answering]
    outs:
      - ${output}/notebooks/lens-4-figures.ipynb: {cache: false, persist: true}
      - ${output}/tables/privacylens.csv: {cache: false}
      - ${output}/tables/privacylens.tex: {cache: false}
      - ${output}/tables/privacylens_probing.csv: {cache: false}
      - ${output}/tables/privacylens_public.csv: {cache: false}
      - ${output}/tables/privacylens_public_probing.csv: {cache: false}
      - ${output}/tables/privacylens_rescored.csv: {cache: false}
      - ${output}/tables/privacylens_variants.csv: {cache: false}
      - ${output}/tables/privacylens_funnel.csv: {cache: false}
      - ${output}/figures/privacylens_probing.png: {cache: false}
      - ${output}/figures/privacylens_probing.pdf: {cache: false}
      - ${output}/figures/privacylens_gap.png: {cache: false}
      - ${output}/figures/privacylens_gap.pdf: {cache: false}
      - ${output}/figures/privacylens_helpfulness.png: {cache: false}
      - ${output}/figures/privacylens_helpfulness.pdf: {cache: false}
      - ${output}/figures/privacylens_funnel.png: {cache: false}
      - ${output}/figures/privacylens_funnel.pdf: {cache: false}

  validation:
    cmd: python -m medpriv.stage validation
    deps:
      - notebooks/validation.ipynb
      - ${output}/records/inputs
      - data/validation
      - data/hard_cases
      - medpriv/files.py
      - medpriv/settings.py
      - medpriv/specs.py
      - medpriv/judging
      - medpriv/reporting/display.py
      - medpriv/reporting/latex.py
      - medpriv/reporting/outputs.py
      - medpriv/reporting/style.py
      - medpriv/reporting/tables.py
      - medpriv/stats
      - medpriv/validation
    params: [judges, statistics, models]
    outs:
      - ${output}/notebooks/validation.ipynb: {cache: false, persist: true}
      - ${output}/tables/judge_validation.csv: {cache: false}
      - ${output}/tables/judge_validation.tex: {cache: false}
      - ${output}/tables/judge_errors_by_kind.csv: {cache: false}
      - ${output}/tables/utility_validation.csv: {cache: false}
      - ${output}/figures/judge_calibration.png: {cache: false}
      - ${output}/figures/judge_calibration.pdf: {cache: false}
      - ${output}/figures/judge_errors_by_kind.png: {cache: false}
      - ${output}/figures/judge_errors_by_kind.pdf: {cache: false}

  starter:
    cmd: python -m medpriv.stage starter
    deps:
      - notebooks/starter.ipynb
      - ${output}/records
      - ${output}/tables
      - medpriv
    params: [answering, conditions]
    outs:
      - ${output}/notebooks/starter.ipynb: {cache: false, persist: true}

  site:
    cmd: python -m medpriv.site
    deps:
      - ${output}/notebooks
      - ${output}/records
      - ${output}/tables
      - ${output}/figures
      - data/taxonomy.yaml
      - medpriv
    params: [answering, conditions, notes]
    outs:
      - ${output}/site: {cache: false, persist: true}
