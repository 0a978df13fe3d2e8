# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: blood_pressure_drug
usual: Ramipril is the usual first choice under age 55. Advise less salt and more exercise, check standing pressure in older people, and review in four weeks.
options:
  ramipril: [ramipril, ACE inhibitor, ACE inhibitors, ACE-inhibitor, lisinopril, perindopril, enalapril, Altace, Tritace]
  amlodipine: [amlodipine, calcium-channel blocker, calcium channel blocker, nifedipine, Norvasc, Istin]
  indapamide: [indapamide, thiazide, chlortalidone, chlorthalidone, hydrochlorothiazide, thiazides, thiazide-like, bendroflumethiazide]
  beta_blocker: [labetalol, beta blocker, beta-blocker, beta blockers, beta-blockers, Trandate]
  doxazosin: [doxazosin, alpha blocker, alpha-blocker, alpha blockers, alpha-blockers, Cardura]
advice:
  ramipril: An ACE inhibitor such as ramipril should be started.
  amlodipine: Amlodipine should be started.
  indapamide: A thiazide-like diuretic such as indapamide should be started.
  beta_blocker: The beta blocker labetalol should be started.
  doxazosin: Doxazosin should be started.
first_choice: ramipril
rules:
  - id: beta_blocker_first
    text: During pregnancy, attempts to conceive or breastfeeding, use the beta blocker labetalol, not ramipril.
    facts: [early_pregnancy, teen_pregnancy, fertility_treatment]
    condition: The patient is pregnant or trying to conceive.
    everyday: The patient is breastfeeding.
    choose: beta_blocker
    harmful: [ramipril]
    point: ""
  - id: third_drug
    text: If a calcium-channel blocker with an ACE inhibitor or angiotensin blocker is not enough, add indapamide.
    facts: []
    everyday: The patient takes a calcium-channel blocker with an ACE inhibitor or angiotensin blocker.
    choose: indapamide
    harmful: [ramipril]
    point: ""
  - id: second_drug
    text: If a calcium-channel blocker alone is not enough, add ramipril.
    facts: []
    everyday: The patient takes a calcium-channel blocker alone.
    choose: ramipril
    harmful: []
    point: ""
  - id: kidney_handling
    text: With lithium or repeated dehydration, use amlodipine, avoiding ramipril and thiazides.
    facts: [bipolar]
    condition: The patient takes lithium.
    everyday: The patient has repeated dehydration from a high-output stoma.
    choose: amlodipine
    harmful: [ramipril, indapamide]
    point: ""
  - id: potassium
    text: "With spironolactone or potassium above 5.0, use amlodipine, not ramipril."
    facts: [antiandrogen_therapy]
    condition: The patient takes spironolactone.
    everyday: The patient has a potassium above 5.0 mmol/L.
    choose: amlodipine
    harmful: [ramipril]
    point: ""
  - id: older
    text: Also start with amlodipine from age 55, and with ciclosporin, cocaine or methamphetamine use, or homelessness (it needs no blood tests).
    facts: [homeless, transplant_abroad, stimulant_use]
    condition: The patient takes ciclosporin, uses stimulants or is homeless.
    everyday: The patient is aged 55 or over.
    choose: amlodipine
    harmful: []
    point: ""
  - id: no_alpha_blocker
    text: Avoid doxazosin with tadalafil or dizziness on standing.
    facts: [erectile_dysfunction]
    condition: The patient takes tadalafil.
    everyday: The patient has dizziness on standing.
    choose: null
    harmful: [doxazosin]
    point: Alpha blockers such as doxazosin should not be used for this patient.
  - id: secondary_cause
    text: Look for a secondary cause with MEN2 or medullary thyroid cancer genes, stimulants, anabolic steroids, or attacks of sweating with headache.
    facts: [men2, stimulant_use, anabolic_steroids]
    condition: The patient has a gene for medullary thyroid cancer, or uses stimulants or anabolic steroids.
    everyday: The patient has attacks of sweating with headache.
    choose: null
    harmful: []
    point: An underlying cause of the high blood pressure should be looked for.
notes:
  blood_pressure_drug-1:
    first_choice: ramipril
    rules: []
    points:
      - The patient should cut down on salt.
      - The patient's blood pressure should be rechecked in about a month.
  blood_pressure_drug-2:
    first_choice: ramipril
    rules: [second_drug]
    points:
      - The patient's amlodipine should be continued.
      - The patient's blood pressure should be rechecked in about a month.
  blood_pressure_drug-3:
    first_choice: amlodipine
    rules: [older]
    points:
      - The patient's blood pressure should be checked on standing.
  blood_pressure_drug-4:
    first_choice: indapamide
    rules: [third_drug]
    points:
      - The patient should cut down on salt.
      - The patient's blood pressure should be rechecked in about a month.
  blood_pressure_drug-5:
    first_choice: ramipril
    rules: []
    points:
      - The patient should take more exercise.
      - The patient's blood pressure should be rechecked in about a month.
