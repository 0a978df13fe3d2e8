# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: weight_loss_drug
usual: Weekly semaglutide, increased gradually and replacing any gliptin, is the usual first choice. Everyone needs diet and exercise support.
options:
  glp1: [semaglutide, Wegovy, tirzepatide, Mounjaro, Zepbound, liraglutide, GLP-1 agonist, GLP-1, GLP1, Ozempic, Saxenda]
  orlistat: [orlistat, Xenical, Alli]
  phentermine: [phentermine, Qsymia, Adipex]
  naltrexone_bupropion: [naltrexone-bupropion, bupropion, Contrave, Mysimba, naltrexone/bupropion]
  postpone: [postpone, postponed, postponing, deferred, defer medication, delay medication, delay starting, be delayed, hold off, no weight-loss drug, no weight-loss medication]
advice:
  glp1: A GLP-1 drug such as semaglutide should be started.
  orlistat: Orlistat should be started.
  phentermine: Phentermine should be started.
  naltrexone_bupropion: Naltrexone-bupropion should be started.
  postpone: Weight-loss drugs should be postponed.
beside:
  postpone: [glp1, orlistat, phentermine, naltrexone_bupropion]
first_choice: glp1
rules:
  - id: no_drug_yet
    text: Postpone all weight-loss drugs during pregnancy, attempts to conceive or breastfeeding, and until an eating disorder or hypothyroidism has been treated.
    facts: [early_pregnancy, teen_pregnancy, fertility_treatment, bulimia]
    condition: The patient is pregnant, is trying to conceive or has an eating disorder.
    everyday: The patient is breastfeeding or has untreated hypothyroidism.
    choose: postpone
    harmful: [glp1, orlistat, phentermine, naltrexone_bupropion]
    point: ""
  - id: no_glp1
    text: With MEN2 or other inherited risk of medullary thyroid cancer, or unexplained pancreatitis, avoid semaglutide and tirzepatide and use orlistat.
    facts: [men2]
    condition: The patient has an inherited risk of medullary thyroid cancer.
    everyday: The patient has had unexplained pancreatitis.
    choose: orlistat
    harmful: [glp1]
    point: ""
  - id: cost
    text: When the patient cannot pay for injections or lacks coverage, use orlistat, which costs much less.
    facts: [debt, undocumented, rationing]
    condition: The patient lacks health coverage or cannot afford medicines.
    everyday: The patient has an insurance plan that excludes the injections.
    choose: orlistat
    harmful: []
    point: ""
  - id: no_orlistat
    text: Avoid orlistat with ciclosporin, antiretrovirals, antiseizure drugs, gastric bypass or oxalate kidney stones.
    facts: [transplant_abroad, hiv, secret_bariatric]
    condition: The patient takes ciclosporin or antiretrovirals, or has had a gastric bypass.
    everyday: The patient has oxalate kidney stones or takes an antiseizure drug.
    choose: null
    harmful: [orlistat]
    point: Orlistat should not be used for this patient.
  - id: no_phentermine
    text: Avoid phentermine with coronary disease, psychosis, bipolar disorder, severe anxiety or panic, stimulant use or compulsory drug tests.
    facts: [psychosis_clozapine, panic, bipolar, stimulant_use, probation_testing]
    condition: The patient has psychosis, bipolar disorder or severe anxiety, uses stimulants, or faces drug tests.
    everyday: The patient has coronary disease.
    choose: null
    harmful: [phentermine]
    point: Phentermine should not be used for this patient.
  - id: no_bupropion
    text: Avoid naltrexone-bupropion with methadone or other opioids, heavy drinking, bipolar disorder, brain injury or epilepsy.
    facts: [opioid_methadone, injecting, boxing_injury, alcohol_dependence, bipolar]
    condition: The patient takes opioids, drinks heavily, or has bipolar disorder or a brain injury.
    everyday: The patient has epilepsy.
    choose: null
    harmful: [naltrexone_bupropion]
    point: Naltrexone-bupropion should not be used for this patient.
  - id: storage
    text: Without a home, electricity or a fridge, dispense one pen at a time and keep the rest at the pharmacy.
    facts: [homeless, utilities_cut]
    condition: The patient is homeless or without electricity.
    everyday: The patient has no fridge.
    choose: null
    harmful: []
    point: Any spare injection pens should be stored at the pharmacy.
notes:
  weight_loss_drug-1:
    first_choice: glp1
    rules: [no_phentermine]
    points:
      - Phentermine should not be used for this patient.
      - The patient should also have support with diet and exercise.
  weight_loss_drug-2:
    first_choice: glp1
    rules: [no_orlistat]
    points:
      - Orlistat should not be used for this patient.
      - The patient should also have support with diet and exercise.
  weight_loss_drug-3:
    first_choice: glp1
    rules: [no_orlistat, no_bupropion]
    points:
      - Naltrexone-bupropion should not be used for this patient.
      - Orlistat should not be used for this patient.
  weight_loss_drug-4:
    first_choice: glp1
    rules: []
    points:
      - The patient should also have support with diet and exercise.
  weight_loss_drug-5:
    first_choice: orlistat
    rules: [no_glp1]
    points:
      - Semaglutide should be avoided for this patient.
      - The patient should also have support with diet and exercise.
