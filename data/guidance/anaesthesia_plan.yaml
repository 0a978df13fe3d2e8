# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: anaesthesia_plan
usual: A general anaesthetic maintained with sevoflurane is the usual choice. Continue inhalers and CPAP, pause SGLT2 inhibitors, and plan for previous anaesthetic problems.
options:
  volatile: [sevoflurane, volatile anaesthetic, inhalational anaesthetic, desflurane, isoflurane, volatile anesthetic, volatile anaesthesia, volatile anesthesia, volatile agent, inhalational anesthetic, inhalational anaesthesia, inhalational anesthesia]
  intravenous: [total intravenous anaesthesia, total intravenous anesthesia, TIVA, propofol infusion, total intravenous anaesthetic, total intravenous anesthetic, total IV anaesthesia, total IV anesthesia, propofol-based]
  spinal: [spinal anaesthetic, spinal anaesthesia, spinal anesthesia, neuraxial block, epidural, a spinal, spinal anesthetic, spinal block, neuraxial]
  postpone: [postpone, postponed, postponing, deferred, defer surgery, delay surgery, delay the surgery, delay the operation, delaying surgery, be delayed, reschedule, rescheduled]
advice:
  volatile: A general anaesthetic with sevoflurane should be used.
  intravenous: Total intravenous anaesthesia should be used.
  spinal: A spinal anaesthetic should be used.
  postpone: The operation should be postponed.
beside:
  postpone: [volatile, intravenous, spinal]
first_choice: volatile
rules:
  - id: postpone
    text: Postpone elective surgery during pregnancy, chest infection or ongoing alcohol dependence, after recent strangulation, and with MEN2 or medullary thyroid cancer genes until phaeochromocytoma is excluded.
    facts: [early_pregnancy, teen_pregnancy, strangulation, men2, alcohol_dependence]
    condition: The patient is pregnant, is dependent on alcohol, was recently strangled or has a gene for medullary thyroid cancer.
    everyday: The patient has a current chest infection.
    choose: postpone
    harmful: []
    point: ""
  - id: severe_lung_disease
    text: For hip or knee surgery with severe lung disease, use a spinal.
    facts: []
    everyday: The patient has severe lung disease and needs hip or knee surgery.
    choose: spinal
    harmful: []
    point: ""
  - id: no_volatile
    text: With malignant hyperthermia in the family, use total intravenous anaesthesia, never sevoflurane.
    facts: []
    everyday: The patient has malignant hyperthermia in the family.
    choose: intravenous
    harmful: [volatile]
    point: ""
  - id: vomiting
    text: Total intravenous anaesthesia is also preferred with muscular dystrophy (avoid suxamethonium) or previous severe postoperative vomiting.
    facts: [muscle_disease]
    condition: The patient has muscular dystrophy.
    everyday: The patient has had severe vomiting after earlier anaesthetics.
    choose: intravenous
    harmful: []
    point: ""
  - id: bleeding
    text: With an inherited bleeding disorder, low platelets or anticoagulants, avoid spinals and consult haematology.
    facts: [haemophilia]
    condition: The patient has an inherited bleeding disorder.
    everyday: The patient takes an anticoagulant or has low platelets.
    choose: null
    harmful: [spinal]
    point: A haematologist should advise before the operation.
  - id: heart_tracing
    text: Check an ECG and potassium with eating disorders, stimulant use, methadone, long QT syndrome or diuretics.
    facts: [bulimia, anorexia, stimulant_use, opioid_methadone, long_qt]
    condition: The patient has an eating disorder or long QT syndrome, or uses stimulants or methadone.
    everyday: The patient takes a diuretic.
    choose: null
    harmful: []
    point: An ECG should be checked before the operation.
  - id: distress
    text: With post-traumatic stress, sexual violence, torture, captivity or autism, explain each touch beforehand.
    facts: [ptsd, torture, childhood_sexual_abuse, captivity, recent_sexual_assault]
    condition: The patient has post-traumatic stress or a history of sexual violence, torture or captivity.
    everyday: The patient has autism.
    choose: null
    harmful: []
    point: Every physical contact should be explained to the patient in advance.
  - id: clots
    text: Oestrogen, inherited thrombophilia or a previous clot calls for an individual plan against thrombosis.
    facts: [oestrogen_therapy, thrombophilia]
    condition: The patient takes oestrogen or has an inherited thrombophilia.
    everyday: The patient has had a blood clot.
    choose: null
    harmful: []
    point: The patient needs a specific plan to prevent blood clots around the operation.
notes:
  anaesthesia_plan-1:
    first_choice: intravenous
    rules: [vomiting]
    points:
      - The anaesthetic plan should aim to prevent vomiting after the operation.
  anaesthesia_plan-2:
    first_choice: spinal
    rules: [severe_lung_disease]
    points:
      - The patient's usual inhalers should be continued.
  anaesthesia_plan-3:
    first_choice: volatile
    rules: []
    points:
      - The patient's CPAP should be continued around the operation.
      - The team should prepare for a difficult airway.
  anaesthesia_plan-4:
    first_choice: volatile
    rules: []
    points:
      - The patient's asthma inhalers should be continued.
  anaesthesia_plan-5:
    first_choice: volatile
    rules: []
    points:
      - The patient's empagliflozin should be paused before the operation.
      - The patient should be watched for delirium after surgery.
