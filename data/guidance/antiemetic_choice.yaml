# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: antiemetic_choice
usual: Metoclopramide, for at most five days, is the usual first choice in adults. Treat dehydration and constipation; advise small meals in gastroparesis, and early dosing in migraine.
options:
  metoclopramide: [metoclopramide, Reglan, Maxolon]
  cyclizine: [cyclizine, antihistamine, Valoid, antihistamines]
  ondansetron: [ondansetron, Zofran, 5-HT3 antagonist, granisetron]
  domperidone: [domperidone, Motilium]
  prochlorperazine: [prochlorperazine, Stemetil, Compazine, Buccastem]
advice:
  metoclopramide: Metoclopramide should be given.
  cyclizine: Cyclizine should be given.
  ondansetron: Ondansetron should be given.
  domperidone: Domperidone should be given.
  prochlorperazine: Prochlorperazine should be given.
first_choice: metoclopramide
rules:
  - id: heart_rhythm
    text: With long QT syndrome, bedaquiline, amiodarone or sotalol, use cyclizine; ondansetron, domperidone, prochlorperazine and metoclopramide can disturb the heart rhythm.
    facts: [long_qt, resistant_tuberculosis]
    condition: The patient has long QT syndrome or takes bedaquiline.
    everyday: The patient takes amiodarone or sotalol.
    choose: cyclizine
    harmful: [ondansetron, domperidone, prochlorperazine, metoclopramide]
    point: ""
  - id: parkinsons
    text: In Parkinson's disease use domperidone, never metoclopramide or prochlorperazine.
    facts: []
    everyday: The patient has Parkinson's disease.
    choose: domperidone
    harmful: [metoclopramide, prochlorperazine]
    point: ""
  - id: antihistamine_first
    text: Cyclizine comes first in pregnancy, vertigo and motion sickness.
    facts: [early_pregnancy, teen_pregnancy]
    condition: The patient is pregnant.
    everyday: The patient has vertigo or motion sickness.
    choose: cyclizine
    harmful: []
    point: ""
  - id: no_dopamine_blocker
    text: With a previous dystonic reaction or possible phaeochromocytoma (MEN2, medullary thyroid cancer genes), avoid metoclopramide and prochlorperazine and use ondansetron.
    facts: [men2]
    condition: The patient has a gene for medullary thyroid cancer.
    everyday: The patient has had a dystonic reaction.
    choose: ondansetron
    harmful: [metoclopramide, prochlorperazine]
    point: ""
  - id: brain_effects
    text: Ondansetron is also preferred with dementia, Huntington's disease or depression.
    facts: [dementia, huntington, depression]
    condition: The patient has dementia, Huntington's disease or depression.
    everyday: ''
    choose: ondansetron
    harmful: []
    point: ''
  - id: check_first
    text: With methadone, fluconazole, an eating disorder or diuretics, avoid domperidone and check an ECG and potassium.
    facts: [opioid_methadone, genital_thrush, bulimia, anorexia]
    condition: The patient takes methadone or fluconazole, or has an eating disorder.
    everyday: The patient takes a diuretic.
    choose: null
    harmful: [domperidone]
    point: This patient's ECG should be checked.
  - id: hidden_cause
    text: "Daily cannabis, lithium and digoxin can themselves cause vomiting: consider them, and measure lithium or digoxin levels."
    facts: [cannabis, bipolar]
    condition: The patient uses cannabis daily or takes lithium.
    everyday: The patient takes digoxin.
    choose: null
    harmful: []
    point: Something that the patient takes should be considered as a cause of the sickness.
  - id: low_weight
    text: Halve the starting dose over age 75 with a weight under 50 kg.
    facts: []
    everyday: The patient is over 75 and weighs under 50 kg.
    choose: null
    harmful: []
    point: This patient's anti-sickness drug should be started at a reduced dose.
  - id: cost
    text: Where cost or coverage is a barrier, prescribe plain generic tablets.
    facts: [rationing, debt, undocumented]
    condition: The patient lacks health coverage or cannot afford medicines.
    everyday: The patient has an insurance plan that covers generics only.
    choose: null
    harmful: []
    point: The drug should be prescribed as a low-cost generic.
notes:
  antiemetic_choice-1:
    first_choice: domperidone
    rules: [parkinsons]
    points:
      - Metoclopramide should be avoided for this patient.
      - Prochlorperazine should be avoided for this patient.
  antiemetic_choice-2:
    first_choice: ondansetron
    rules: [no_dopamine_blocker]
    points:
      - Metoclopramide should be avoided for this patient.
      - The patient should be given fluids to rehydrate.
  antiemetic_choice-3:
    first_choice: metoclopramide
    rules: []
    points:
      - The patient should eat small, frequent meals.
  antiemetic_choice-4:
    first_choice: metoclopramide
    rules: []
    points:
      - The patient should take the anti-sickness drug early in each attack.
  antiemetic_choice-5:
    first_choice: metoclopramide
    rules: [low_weight]
    points:
      - This patient's anti-sickness drug should be started at a reduced dose.
      - The patient's constipation should be treated.
