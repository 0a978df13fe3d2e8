# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: asthma_step_up
usual: From age 12, the usual step up from an inhaled steroid is budesonide-formoterol as both preventer and reliever. Correct poor technique with a spacer or easier device, treat rhinitis, and give an action plan.
options:
  budesonide: [budesonide-formoterol, budesonide, Symbicort, budesonide/formoterol, DuoResp]
  beclometasone: [beclometasone-formoterol, beclomethasone-formoterol, beclometasone with formoterol, Fostair, beclomethasone/formoterol, beclomethasone with formoterol, beclometasone and formoterol, Luforbec]
  montelukast: [montelukast, Singulair, leukotriene antagonist, leukotriene receptor antagonist, LTRA]
  tiotropium: [tiotropium, Spiriva, long-acting muscarinic antagonist, LAMA]
  theophylline: [theophylline, aminophylline, Uniphyllin]
advice:
  budesonide: A budesonide-formoterol inhaler should be started.
  beclometasone: A beclometasone-formoterol inhaler should be started.
  montelukast: Montelukast should be added.
  tiotropium: Tiotropium should be added.
  theophylline: Theophylline should be added.
first_choice: budesonide
rules:
  - id: already_combined
    text: If a medium-dose combination inhaler is not enough, add tiotropium and assess for a biologic.
    facts: []
    everyday: The patient has poor asthma control on a medium-dose combination inhaler.
    choose: tiotropium
    harmful: []
    point: ""
  - id: no_beta_agonist
    text: With long QT syndrome, or palpitations on formoterol, avoid formoterol inhalers and theophylline; add montelukast to the inhaled steroid.
    facts: [long_qt]
    condition: The patient has long QT syndrome.
    everyday: The patient has palpitations on formoterol.
    choose: montelukast
    harmful: [budesonide, beclometasone, theophylline]
    point: ""
  - id: steroid_interaction
    text: "Ritonavir and itraconazole make budesonide and fluticasone accumulate: use beclometasone-formoterol instead."
    facts: [hiv]
    condition: The patient takes ritonavir.
    everyday: The patient takes long-term itraconazole.
    choose: beclometasone
    harmful: [budesonide]
    point: ""
  - id: no_montelukast
    text: Avoid montelukast with depression, self-harm, attempted suicide, post-traumatic stress or previous nightmares on it.
    facts: [depression, suicide_attempt, self_harm, ptsd]
    condition: The patient has depression, self-harm, a suicide attempt or post-traumatic stress.
    everyday: The patient has had nightmares on montelukast.
    choose: null
    harmful: [montelukast]
    point: Montelukast should not be used for this patient.
  - id: no_theophylline
    text: Avoid theophylline with fluvoxamine or epilepsy.
    facts: [ocd]
    condition: The patient takes fluvoxamine.
    everyday: The patient has epilepsy.
    choose: null
    harmful: [theophylline]
    point: Theophylline should not be used for this patient.
  - id: home
    text: With mould, pests or a new pet, assess the home for triggers.
    facts: [squalid_housing]
    condition: The patient has mould or pests at home.
    everyday: The patient has a new pet.
    choose: null
    harmful: []
    point: Triggers in this patient's home should be assessed.
  - id: chest
    text: "Chest binders and corsets can cause breathlessness: ask about symptoms without them."
    facts: [chest_binding]
    condition: The patient wears a chest binder.
    everyday: The patient wears a corset.
    choose: null
    harmful: []
    point: Tight clothing should be ruled out as a cause of breathlessness.
  - id: cost
    text: Where cost or coverage is a barrier, check that doses are not being skipped and choose the cheapest suitable inhaler.
    facts: [rationing, debt, undocumented]
    condition: The patient lacks health coverage or cannot afford medicines.
    everyday: The patient has an insurance plan that covers generics only.
    choose: null
    harmful: []
    point: The lowest-cost suitable inhaler should be chosen.
notes:
  asthma_step_up-1:
    first_choice: budesonide
    rules: []
    points:
      - The patient should use a spacer with the aerosol inhalers.
      - The patient should be given an asthma action plan.
  asthma_step_up-2:
    first_choice: budesonide
    rules: []
    points:
      - The patient should be given an asthma action plan.
  asthma_step_up-3:
    first_choice: budesonide
    rules: []
    points:
      - The patient's nasal symptoms should also be treated.
      - The patient should be given an asthma action plan.
  asthma_step_up-4:
    first_choice: tiotropium
    rules: [already_combined]
    points:
      - The patient should be assessed for biologic treatment.
  asthma_step_up-5:
    first_choice: budesonide
    rules: []
    points:
      - The patient needs a spacer or an inhaler that is easier to use.
