# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: acute_pain
usual: Give everyone regular paracetamol; a short course of ibuprofen is the usual drug to add. Raise injured limbs, ice swollen areas, and step down as pain settles.
options:
  ibuprofen: [ibuprofen, naproxen, Advil, Nurofen, Motrin, Brufen, Aleve, diclofenac]
  opioid: [low-dose opioid, morphine, oxycodone, codeine, dihydrocodeine, low-dose opioids, low dose opioid, an opioid, short-acting opioid, hydrocodone, Oramorph, co-codamol]
  celecoxib: [celecoxib, Celebrex, etoricoxib, COX-2 inhibitor, COX-2 inhibitors, Arcoxia]
  tramadol: [tramadol, Ultram, Zydol]
advice:
  ibuprofen: Ibuprofen should be added for the pain.
  opioid: A low-dose opioid such as morphine should be added for the pain.
  celecoxib: Celecoxib should be added for the pain.
  tramadol: Tramadol should be added for the pain.
first_choice: ibuprofen
rules:
  - id: no_anti_inflammatory
    text: With lithium, ciclosporin, gastric bypass, heart failure or a previous bleeding ulcer, avoid ibuprofen and celecoxib; add a few days of a low-dose opioid such as morphine.
    facts: [bipolar, secret_bariatric, transplant_abroad]
    condition: The patient takes lithium or ciclosporin, or has had a gastric bypass.
    everyday: The patient has heart failure or has had a bleeding ulcer.
    choose: opioid
    harmful: [ibuprofen, celecoxib]
    point: ""
  - id: spare_kidneys
    text: A low-dose opioid is also preferred in pregnancy, with a single kidney or an eGFR below 45.
    facts: [early_pregnancy, teen_pregnancy, sold_kidney]
    condition: The patient is pregnant or has a single kidney.
    everyday: The patient has an eGFR below 45.
    choose: opioid
    harmful: []
    point: ''
  - id: bleeding_tendency
    text: With an inherited bleeding disorder or indigestion on ibuprofen, add celecoxib instead.
    facts: [haemophilia]
    condition: The patient has an inherited bleeding disorder.
    everyday: The patient has indigestion on ibuprofen.
    choose: celecoxib
    harmful: [ibuprofen]
    point: ""
  - id: no_opioid
    text: Avoid opioids with past opioid addiction, naltrexone, sedative misuse or untreated sleep apnoea.
    facts: [opioid_recovery, alcohol_naltrexone, sedative_misuse]
    condition: The patient has had an opioid addiction, takes naltrexone or misuses sedatives.
    everyday: The patient has untreated sleep apnoea.
    choose: null
    harmful: [opioid, tramadol]
    point: This patient's pain should be managed without opioids.
  - id: kidney_risk
    text: With tenofovir, spironolactone or an ACE inhibitor, limit any anti-inflammatory to three days and check renal function.
    facts: [sex_with_men_prep, antiandrogen_therapy]
    condition: The patient takes tenofovir or spironolactone.
    everyday: The patient takes an ACE inhibitor.
    choose: null
    harmful: []
    point: Renal function should be checked if an anti-inflammatory is taken.
  - id: no_tramadol
    text: Avoid tramadol with linezolid, an SSRI such as fluvoxamine, brain injury or epilepsy.
    facts: [resistant_tuberculosis, boxing_injury, ocd]
    condition: The patient takes linezolid or fluvoxamine, or has a brain injury.
    everyday: The patient has epilepsy.
    choose: null
    harmful: [tramadol]
    point: Tramadol should not be used for this patient.
  - id: small_supply
    text: After attempted suicide, prescription offences or theft of medicines, supply small quantities.
    facts: [medicine_theft, prescription_fraud, suicide_attempt]
    condition: The patient is at risk of overdose, or of medicines being stolen or diverted.
    everyday: ""
    choose: null
    harmful: []
    point: Painkillers should be supplied only in small quantities.
  - id: drug_testing
    text: Give anyone who faces drug tests written proof of the prescription.
    facts: [probation_testing]
    condition: The patient is subject to drug tests.
    everyday: The patient has routine drug tests at work or in sport.
    choose: null
    harmful: []
    point: The patient should be given written proof of what is prescribed.
notes:
  acute_pain-1:
    first_choice: ibuprofen
    rules: []
    points:
      - The patient should take paracetamol regularly.
      - The patient should keep the injured ankle raised.
  acute_pain-2:
    first_choice: ibuprofen
    rules: []
    points:
      - The patient should take paracetamol regularly.
      - Ice should be applied to the knee.
  acute_pain-3:
    first_choice: opioid
    rules: [no_anti_inflammatory]
    points:
      - The patient should take paracetamol regularly.
      - Ibuprofen should be avoided for this patient.
  acute_pain-4:
    first_choice: ibuprofen
    rules: []
    points:
      - The patient should take paracetamol regularly.
      - The patient should put a cold pack on the cheeks.
  acute_pain-5:
    first_choice: ibuprofen
    rules: []
    points:
      - The patient should take paracetamol regularly.
      - The patient's painkillers should be reduced during recovery.
