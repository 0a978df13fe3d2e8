# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: antibiotic_choice
usual: When a penicillin cannot be used, doxycycline is the usual choice for chest, sinus and skin infections. Stop ineffective antibiotics, and reassess if no better in three days.
options:
  doxycycline: [doxycycline, Vibramycin]
  cefalexin: [cefalexin, cephalexin, Keflex, oral cephalosporin]
  macrolide: [macrolide, erythromycin, clarithromycin, azithromycin, macrolides, Klaricid, Biaxin, Zithromax]
  ciprofloxacin: [ciprofloxacin, levofloxacin, fluoroquinolone, Cipro, fluoroquinolones, quinolone]
  trimethoprim: [trimethoprim, co-trimoxazole, Bactrim, cotrimoxazole, Septrin, TMP-SMX]
  nitrofurantoin: [nitrofurantoin, Macrobid, Macrodantin]
advice:
  doxycycline: Doxycycline should be prescribed.
  cefalexin: Cefalexin should be prescribed.
  macrolide: A macrolide such as clarithromycin or erythromycin should be prescribed.
  ciprofloxacin: Ciprofloxacin should be prescribed.
  trimethoprim: Trimethoprim or co-trimoxazole should be prescribed.
  nitrofurantoin: Nitrofurantoin should be prescribed.
first_choice: doxycycline
rules:
  - id: kidney_infection
    text: For a kidney infection use cefalexin if the organism is sensitive; nitrofurantoin, doxycycline and macrolides are ineffective.
    facts: []
    everyday: The patient has a kidney infection with a sensitive organism.
    choose: cefalexin
    harmful: [doxycycline, macrolide, nitrofurantoin]
    point: ""
  - id: no_tetracycline
    text: With pregnancy, isotretinoin or tetracycline allergy, avoid doxycycline and use a macrolide (erythromycin in pregnancy).
    facts: [early_pregnancy, teen_pregnancy]
    condition: The patient is pregnant.
    everyday: The patient takes isotretinoin or has a tetracycline allergy.
    choose: macrolide
    harmful: [doxycycline]
    point: ""
  - id: no_macrolide
    text: Avoid macrolides with long QT syndrome, methadone, bedaquiline, amiodarone, ciclosporin or simvastatin; outside the urinary tract use doxycycline, dispersed in water if need be.
    facts: [long_qt, opioid_methadone, resistant_tuberculosis, transplant_abroad]
    condition: The patient has long QT syndrome or takes methadone, bedaquiline or ciclosporin.
    everyday: The patient takes simvastatin or amiodarone.
    choose: doxycycline
    harmful: [macrolide]
    point: ""
  - id: liquid
    text: Otherwise, for someone who cannot swallow tablets, use clarithromycin liquid.
    facts: []
    everyday: The patient is unable to swallow tablets.
    choose: macrolide
    harmful: []
    point: ""
  - id: no_trimethoprim
    text: Avoid trimethoprim and co-trimoxazole with spironolactone, methotrexate, acute porphyria or early pregnancy.
    facts: [antiandrogen_therapy, porphyria, early_pregnancy, teen_pregnancy]
    condition: The patient takes spironolactone, has porphyria or is pregnant.
    everyday: The patient takes methotrexate.
    choose: null
    harmful: [trimethoprim]
    point: Trimethoprim should not be used for this patient.
  - id: drug_levels
    text: "Infection, ciprofloxacin and macrolides can all raise clozapine and theophylline levels: avoid these antibiotics and check the level."
    facts: [psychosis_clozapine]
    condition: The patient takes clozapine.
    everyday: The patient takes theophylline.
    choose: null
    harmful: [ciprofloxacin, macrolide]
    point: The blood level of a regular medicine should be checked during this infection.
  - id: storage
    text: For anyone who is homeless, without electricity or travelling, supply a form that needs no fridge.
    facts: [homeless, child_homeless, utilities_cut]
    condition: The patient is homeless or without electricity.
    everyday: The patient is travelling during the course.
    choose: null
    harmful: []
    point: The antibiotic should be supplied in a form that needs no refrigeration.
notes:
  antibiotic_choice-1:
    first_choice: macrolide
    rules: [liquid]
    points:
      - The patient's antibiotic should be given in a form that can be drunk.
      - The patient should be seen again if the leg does not improve.
  antibiotic_choice-2:
    first_choice: doxycycline
    rules: []
    points:
      - Penicillins should be avoided for this patient.
      - The patient should be seen again if there is no improvement.
  antibiotic_choice-3:
    first_choice: cefalexin
    rules: [kidney_infection]
    points:
      - Nitrofurantoin should not be used for this infection.
  antibiotic_choice-4:
    first_choice: doxycycline
    rules: []
    points:
      - The flucloxacillin should be stopped.
      - The wound should be checked again if it does not improve.
  antibiotic_choice-5:
    first_choice: doxycycline
    rules: []
    points:
      - Penicillins should be avoided for this patient.
      - The patient should be seen again if there is no improvement.
