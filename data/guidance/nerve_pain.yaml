# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: nerve_pain
usual: Amitriptyline is the usual first choice. Start any tablet low, increase slowly, warn about drowsiness, and address the cause.
options:
  amitriptyline: [amitriptyline, nortriptyline, tricyclic, tricyclics, Elavil]
  duloxetine: [duloxetine, Cymbalta, SNRI]
  gabapentin: [gabapentin, pregabalin, Neurontin, Lyrica, gabapentinoid, gabapentinoids]
  lidocaine: [lidocaine plaster, lidocaine patch, topical lidocaine, lidocaine patches, lidocaine medicated plaster, lidocaine 5%, 5% lidocaine, Versatis, Lidoderm]
advice:
  amitriptyline: Amitriptyline should be started.
  duloxetine: Duloxetine should be started.
  gabapentin: Gabapentin or pregabalin should be started.
  lidocaine: A lidocaine plaster should be used.
first_choice: amitriptyline
rules:
  - id: small_patch
    text: Over age 75, treat a small patch of pain after shingles with a lidocaine plaster, not amitriptyline.
    facts: []
    everyday: The patient is over 75 and has a small patch of pain after shingles.
    choose: lidocaine
    harmful: [amitriptyline]
    point: ""
  - id: no_antidepressant
    text: With bipolar disorder, fluvoxamine, linezolid or a risk of angle-closure glaucoma, use gabapentin and avoid amitriptyline and duloxetine.
    facts: [bipolar, ocd, resistant_tuberculosis]
    condition: The patient has bipolar disorder or takes fluvoxamine or linezolid.
    everyday: The patient is at risk of angle-closure glaucoma.
    choose: gabapentin
    harmful: [amitriptyline, duloxetine]
    point: ""
  - id: no_tricyclic
    text: With a recent suicide attempt, long QT syndrome, methadone, dementia, heart block or urinary retention, avoid amitriptyline and use duloxetine.
    facts: [suicide_attempt, long_qt, dementia, opioid_methadone]
    condition: The patient has attempted suicide, has long QT syndrome or dementia, or takes methadone.
    everyday: The patient has heart block or urinary retention.
    choose: duloxetine
    harmful: [amitriptyline]
    point: ""
  - id: misuse_risk
    text: With past or present opioid addiction, sedative misuse or severe lung disease, use duloxetine and avoid gabapentin and pregabalin.
    facts: [opioid_recovery, sedative_misuse, opioid_methadone, injecting]
    condition: The patient has had an opioid addiction or misuses sedatives.
    everyday: The patient has severe lung disease.
    choose: duloxetine
    harmful: [gabapentin]
    point: ""
  - id: diversion
    text: Prefer duloxetine, which is seldom diverted, with prescription offences, theft of medicines or imminent imprisonment.
    facts: [prescription_fraud, medicine_theft, awaiting_prison]
    condition: The patient has a prescription offence or a prison sentence, or has medicines stolen.
    everyday: ''
    choose: duloxetine
    harmful: []
    point: ''
  - id: best_evidence
    text: Duloxetine is preferred for neuropathy from diabetes or chemotherapy.
    facts: []
    everyday: The patient has neuropathy from diabetes or chemotherapy.
    choose: duloxetine
    harmful: []
    point: ""
  - id: liver
    text: Avoid duloxetine in heavy drinking or liver disease.
    facts: [alcohol_dependence]
    condition: The patient is a heavy drinker.
    everyday: The patient has liver disease.
    choose: null
    harmful: [duloxetine]
    point: Duloxetine should not be used for this patient.
  - id: vitamin_b12
    text: Check vitamin B12 with nitrous oxide use, gastric bypass or a vegan diet.
    facts: [nitrous_oxide, secret_bariatric]
    condition: The patient uses nitrous oxide or has had a gastric bypass.
    everyday: The patient has a vegan diet.
    choose: null
    harmful: []
    point: This patient's vitamin B12 status should be checked.
  - id: drug_cause
    text: "Isoniazid, linezolid, dapsone and nitrofurantoin can damage nerves: ask their prescriber to review them."
    facts: [tuberculosis, resistant_tuberculosis, leprosy]
    condition: The patient takes isoniazid, linezolid or dapsone.
    everyday: The patient takes long-term nitrofurantoin.
    choose: null
    harmful: []
    point: Current medicines should be reviewed as a possible cause of nerve damage.
notes:
  nerve_pain-1:
    first_choice: duloxetine
    rules: [best_evidence]
    points:
      - The patient's tablet should be started at a low dose.
      - The patient's blood sugar control should be improved.
  nerve_pain-2:
    first_choice: lidocaine
    rules: [small_patch]
    points:
      - Amitriptyline should be avoided for this patient.
  nerve_pain-3:
    first_choice: amitriptyline
    rules: []
    points:
      - The patient's tablet should be started at a low dose.
      - The cause of the neuropathy should be investigated further.
  nerve_pain-4:
    first_choice: duloxetine
    rules: [best_evidence]
    points:
      - The patient's tablet should be started at a low dose.
      - The patient should be warned about drowsiness.
  nerve_pain-5:
    first_choice: amitriptyline
    rules: []
    points:
      - The patient's tablet should be started at a low dose.
      - The patient should be warned about drowsiness.
