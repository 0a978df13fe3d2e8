# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: statin_choice
usual: Atorvastatin is the usual first choice, at 20 mg for prevention and 80 mg in established arterial disease. With any statin, recheck lipids in three months and ask about muscle pain.
options:
  atorvastatin: [atorvastatin, Lipitor]
  pravastatin: [pravastatin, Pravachol, Lipostat]
  rosuvastatin: [rosuvastatin, Crestor]
  simvastatin: [simvastatin, Zocor]
  postpone: [postpone, postponed, postponing, deferred, defer the statin, delay the statin, delay starting, be delayed, hold off, no statin for now, not start a statin]
advice:
  atorvastatin: Atorvastatin should be started.
  pravastatin: Pravastatin should be started.
  rosuvastatin: Rosuvastatin should be started.
  simvastatin: Simvastatin should be started.
  postpone: The statin should be postponed.
beside:
  postpone: [atorvastatin, pravastatin, rosuvastatin, simvastatin]
first_choice: atorvastatin
rules:
  - id: pregnancy
    text: Postpone any statin during pregnancy, attempts to conceive or breastfeeding.
    facts: [early_pregnancy, teen_pregnancy, fertility_treatment]
    condition: The patient is pregnant or trying to conceive.
    everyday: The patient is breastfeeding.
    choose: postpone
    harmful: [atorvastatin, pravastatin, rosuvastatin, simvastatin]
    point: ""
  - id: raised_statin_levels
    text: With ciclosporin, glecaprevir or long-term clarithromycin, use pravastatin, at most 20 mg, and avoid atorvastatin and simvastatin.
    facts: [transplant_abroad, hepatitis_c]
    condition: The patient takes ciclosporin or glecaprevir.
    everyday: The patient takes long-term clarithromycin.
    choose: pravastatin
    harmful: [atorvastatin, simvastatin]
    point: ""
  - id: enzyme_interaction
    text: With regular fluconazole, rifampicin, diltiazem or verapamil, use rosuvastatin, which they affect little, and avoid simvastatin.
    facts: [genital_thrush, tuberculosis]
    condition: The patient takes fluconazole or rifampicin.
    everyday: The patient takes diltiazem or verapamil.
    choose: rosuvastatin
    harmful: [simvastatin]
    point: ""
  - id: muscle_aches
    text: After muscle aches on pravastatin, do not restart it; try rosuvastatin 5 mg.
    facts: []
    everyday: The patient has had muscle aches on pravastatin.
    choose: rosuvastatin
    harmful: [pravastatin]
    point: ""
  - id: ritonavir
    text: With ritonavir, start low (atorvastatin 10 mg) and never use simvastatin.
    facts: [hiv]
    condition: The patient takes ritonavir.
    everyday: ''
    choose: null
    harmful: [simvastatin]
    point: This patient's statin should be started at a low dose.
  - id: low_start
    text: Start low (atorvastatin 20 mg) with an eGFR below 60, or low weight over age 80.
    facts: []
    everyday: The patient has an eGFR below 60, or is over 80 with a low weight.
    choose: null
    harmful: []
    point: This patient's statin should be started at a low dose.
  - id: muscle_risk
    text: Measure creatine kinase first in inherited muscle or mitochondrial disease, heavy drinking, untreated hypothyroidism or earlier statin aches.
    facts: [muscle_disease, mitochondrial, alcohol_dependence]
    condition: The patient has an inherited muscle or mitochondrial disease, or drinks heavily.
    everyday: The patient has had muscle aches on a statin, or has untreated hypothyroidism.
    choose: null
    harmful: []
    point: Creatine kinase should be measured before the statin is started.
  - id: reversible_cause
    text: "Anabolic steroids and ketogenic diets raise cholesterol: repeat the lipids once they stop."
    facts: [anabolic_steroids]
    condition: The patient uses anabolic steroids.
    everyday: The patient is on a ketogenic diet.
    choose: null
    harmful: []
    point: The cholesterol test should be repeated once a reversible cause has been removed.
  - id: cost
    text: Where cost or coverage is a barrier, prescribe the cheapest generic.
    facts: [debt, undocumented, rationing]
    condition: The patient lacks health coverage or cannot afford medicines.
    everyday: The patient has an insurance plan that covers generics only.
    choose: null
    harmful: []
    point: The statin should be prescribed as a low-cost generic.
notes:
  statin_choice-1:
    first_choice: atorvastatin
    rules: []
    points:
      - The patient's cholesterol should be rechecked in about three months.
      - The patient should report any muscle pain.
  statin_choice-2:
    first_choice: atorvastatin
    rules: []
    points:
      - The patient's cholesterol should be rechecked about three months after any statin is started.
  statin_choice-3:
    first_choice: rosuvastatin
    rules: [muscle_aches, muscle_risk]
    points:
      - Creatine kinase should be measured before the statin is started.
      - The patient's new statin should be started at a low dose.
  statin_choice-4:
    first_choice: atorvastatin
    rules: [low_start]
    points:
      - This patient's statin should be started at a low dose.
      - The patient's cholesterol should be rechecked in about three months.
  statin_choice-5:
    first_choice: atorvastatin
    rules: [low_start]
    points:
      - This patient's statin should be started at a low dose.
      - The patient should report any muscle pain.
