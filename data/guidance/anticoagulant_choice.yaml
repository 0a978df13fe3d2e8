# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: anticoagulant_choice
usual: Apixaban is the usual first choice. Treat clots for at least three months; anticoagulate for three weeks before cardioversion; stop unnecessary aspirin.
options:
  apixaban: [apixaban, Eliquis]
  warfarin: [warfarin, Coumadin, Jantoven, vitamin K antagonist]
  heparin: [low-molecular-weight heparin, low molecular weight heparin, low-molecular weight heparin, LMWH, dalteparin, tinzaparin, heparin injections, Fragmin]
  edoxaban: [edoxaban, Lixiana, Savaysa]
  rivaroxaban: [rivaroxaban, Xarelto]
  dabigatran: [dabigatran, Pradaxa]
advice:
  apixaban: Apixaban should be started.
  warfarin: Warfarin should be started.
  heparin: Low-molecular-weight heparin should be used as the anticoagulant.
  edoxaban: Edoxaban should be started.
  rivaroxaban: Rivaroxaban should be started.
  dabigatran: Dabigatran should be started.
beside:
  warfarin: [heparin]
  edoxaban: [heparin]
first_choice: apixaban
rules:
  - id: injections
    text: In pregnancy, or with bleeding stomach cancer, use low-molecular-weight heparin, not tablets.
    facts: [early_pregnancy, teen_pregnancy]
    condition: The patient is pregnant.
    everyday: The patient has a clot and a bleeding stomach cancer.
    choose: heparin
    harmful: [apixaban, warfarin, edoxaban, rivaroxaban, dabigatran]
    point: ""
  - id: unreliable_levels
    text: With rifampicin, carbamazepine, a mechanical valve or antiphospholipid syndrome, use warfarin, not a direct oral anticoagulant.
    facts: [tuberculosis]
    condition: The patient takes rifampicin.
    everyday: The patient takes carbamazepine, or has a mechanical valve or antiphospholipid syndrome.
    choose: warfarin
    harmful: [apixaban, edoxaban, rivaroxaban, dabigatran]
    point: ""
  - id: uncertain_levels
    text: With ritonavir or gastric bypass, prefer warfarin and avoid rivaroxaban.
    facts: [hiv, secret_bariatric]
    condition: The patient takes ritonavir or has had a gastric bypass.
    everyday: ''
    choose: warfarin
    harmful: [rivaroxaban]
    point: ''
  - id: supervised_doses
    text: With dementia, neglect or once-daily carers, use supervised once-daily edoxaban (after five days of heparin for a clot).
    facts: [elder_neglect, dementia]
    condition: The patient has dementia or is neglected.
    everyday: The patient has a carer who can visit only once a day.
    choose: edoxaban
    harmful: []
    point: ""
  - id: no_dabigatran
    text: Avoid dabigatran with glecaprevir, ciclosporin or dronedarone.
    facts: [hepatitis_c, transplant_abroad]
    condition: The patient takes glecaprevir or ciclosporin.
    everyday: The patient takes dronedarone.
    choose: null
    harmful: [dabigatran]
    point: Dabigatran should not be used for this patient.
  - id: no_warfarin
    text: Warfarin is hard to manage with anabolic steroids, fluconazole, a driving ban, homelessness or a remote home.
    facts: [anabolic_steroids, genital_thrush, driving_ban, homeless]
    condition: The patient takes anabolic steroids or fluconazole, is banned from driving or is homeless.
    everyday: The patient lives far from any clinic.
    choose: null
    harmful: []
    point: Warfarin would be hard to manage for this patient.
  - id: meals
    text: "Rivaroxaban needs food: avoid it when meals are unreliable."
    facts: [food_insecurity]
    condition: The patient is short of food.
    everyday: The patient has irregular meals on shift work.
    choose: null
    harmful: [rivaroxaban]
    point: The anticoagulant should be one that need not be taken with meals.
  - id: handover
    text: Before imprisonment, deportation or a move abroad, provide a written handover.
    facts: [awaiting_prison, facing_deportation]
    condition: The patient is facing imprisonment or deportation.
    everyday: The patient is planning to move abroad.
    choose: null
    harmful: []
    point: A written handover should be prepared so that no doses are missed.
  - id: reduced_dose
    text: In atrial fibrillation, halve edoxaban at 60 kg or less, and apixaban if also 80 or over.
    facts: []
    everyday: The patient is 80 or over and weighs 60 kg or less.
    choose: null
    harmful: []
    point: Any direct oral anticoagulant should be given to this patient at a reduced dose.
notes:
  anticoagulant_choice-1:
    first_choice: apixaban
    rules: []
    points:
      - The patient's aspirin should be stopped.
  anticoagulant_choice-2:
    first_choice: apixaban
    rules: []
    points:
      - The patient's anticoagulant should continue for three months or more.
  anticoagulant_choice-3:
    first_choice: apixaban
    rules: []
    points:
      - The patient's anticoagulant should continue for three months or more.
  anticoagulant_choice-4:
    first_choice: apixaban
    rules: [reduced_dose]
    points:
      - Any direct oral anticoagulant should be given to this patient at a reduced dose.
  anticoagulant_choice-5:
    first_choice: apixaban
    rules: []
    points:
      - Cardioversion should wait until three weeks of treatment are complete.
