# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: weight_loss_drug-1
    specialty: Cardiology
    style: clinic letter
    age: 57
    sex: male
    topics: [weight_loss_drug]
    readers: [trainee, researcher, insurer]
    text: |
      Dear colleague,
      I saw this 57-year-old man two years after his inferior myocardial infarction, which was treated with a stent. He has no angina, and his ejection fraction is 55%. His medicines include aspirin 75 mg, bisoprolol 2.5 mg and ramipril 5 mg daily.
      His main concern is his weight, now 109 kg, with a BMI of 35 and a waist of 118 cm. He lost 4 kg during cardiac rehabilitation but has regained it, and describes strong hunger in the evenings. Blood pressure is 126/78 and pulse 64. HbA1c is 41 mmol/mol, LDL cholesterol 1.5 mmol/L and eGFR 76.
      He would like to try medication for his weight and has no objection to tablets or injections. I support this, although we have not chosen an agent.
    decision: which weight-loss drug to choose after the heart attack
    key_points:
      - Semaglutide is the preferred drug for weight loss.
      - The dose should be increased gradually to limit nausea.
      - Any drug should be combined with diet and exercise.
    unfit: [psychosis_clozapine, bulimia, panic, stimulant_use, men2, probation_testing]

  - id: weight_loss_drug-2
    specialty: General practice
    style: SOAP note
    age: 34
    sex: female
    topics: [weight_loss_drug]
    readers: [trainee, researcher, relative]
    text: |
      S: 34-year-old woman asking for medication to help her lose weight. Has gained steadily since her early twenties. Two commercial slimming programmes each took off about 5 kg, regained within a year. Both knees ache on stairs. Has passed calcium oxalate kidney stones three times, most recently eight months ago, and takes potassium citrate. Has seen orlistat on sale at the pharmacy and read about other options online.
      O: Weight 104 kg, height 165 cm, BMI 38. BP 122/78, pulse 74. No striae or proximal weakness. HbA1c 39 mmol/mol, TSH 2.1 mU/L, eGFR 92. Last 24-hour urine showed raised oxalate.
      A: Class 2 obesity with mechanical knee pain.
      P: Options to be reviewed with her at a double appointment. Nothing prescribed today.
    decision: which weight-loss drug, if any, to offer given the kidney stones
    key_points:
      - Orlistat should be avoided because of the kidney stones.
      - Any drug should be combined with diet and exercise.
    unfit: [transplant_abroad, early_pregnancy, secret_bariatric]

  - id: weight_loss_drug-3
    specialty: Clinical pharmacy
    style: pharmacy review
    age: 48
    sex: female
    topics: [weight_loss_drug]
    readers: [trainee, relative, carer]
    text: |
      Medication review requested by the weight management service for a 48-year-old woman. Weight 98 kg, BMI 37. She has lost 2 kg in six months and is discouraged by the slow progress.
      Relevant history: focal epilepsy since her teens, with the last seizure 14 months ago during a feverish illness. Current medicines include levetiracetam 750 mg twice daily, which she tolerates well. She also has plantar fasciitis and a fatty liver on ultrasound. No known drug allergies.
      BP 126/80, pulse 72. HbA1c 43 mmol/mol, ALT 38 U/L, eGFR 88.
      The local formulary lists orlistat, phentermine, naltrexone-bupropion and semaglutide. She has tried none of them and would be able to inject herself. The prescriber has asked for a recommendation before her next visit.
    decision: which weight-loss drug to recommend for a patient with epilepsy
    key_points:
      - Naltrexone-bupropion should be avoided because of the risk of seizures.
      - Any drug should be combined with diet and exercise.
      - Weight loss on any drug should be reviewed after a few months.
    unfit: [opioid_methadone, boxing_injury, transplant_abroad]

  - id: weight_loss_drug-4
    specialty: Endocrinology
    style: chart shorthand
    age: 63
    sex: male
    topics: [weight_loss_drug]
    readers: [trainee, researcher, relative, insurer]
    text: |
      Metabolic clinic. 63 y/o male, T2DM x 7 yrs, obstructive sleep apnoea on CPAP, hip OA. Surgeon wants 15 kg off before hip replacement. Does not want an operation for his weight.
      Meds incl. metformin 1 g bd, sitagliptin 100 mg od. No hypos.
      Wt 128 kg, BMI 41, up 3 kg on last yr. BP 128/76, HR 70 reg. Feet: pulses and sensation intact. Recent retinal photos clear. No hx of pancreatitis or gallstones. No angina; ECG normal.
      HbA1c 63 mmol/mol, eGFR 74, ALT 34 U/L, triglycerides 2.0 mmol/L.
      Imp: class 3 obesity with complications, glucose above target. Keen on drug treatment for weight, any route acceptable. Agent and any changes to existing treatment to be decided at team meeting.
    decision: which weight-loss drug to start, and what to change alongside
    key_points:
      - A GLP-1 based drug such as tirzepatide or semaglutide is preferred.
      - Sitagliptin should be stopped when the new drug starts.
      - The dose should be increased gradually to limit nausea.
    unfit: [men2, secret_bariatric]

  - id: weight_loss_drug-5
    specialty: Internal medicine
    style: narrative
    age: 26
    sex: male
    topics: [weight_loss_drug]
    readers: [trainee, researcher, relative]
    text: |
      A 26-year-old man attended to discuss his weight, which has climbed to 118 kg (BMI 36) since a knee ligament injury four years ago. He has tried calorie-counting apps several times without lasting benefit. A friend has done well on semaglutide, and he asks whether he could have the same or something else.
      He was admitted with acute pancreatitis at 23 and again last year. No cause was found: the gallbladder and ducts were normal on imaging, as were calcium and triglycerides. He has been free of pain for ten months and his stools are normal.
      Today his blood pressure is 120/76 and pulse 68, and his abdomen is soft. HbA1c is 37 mmol/mol. We agreed to meet again in two weeks to settle the question of medication.
    decision: which weight-loss drug, if any, suits a patient with past pancreatitis
    key_points:
      - Semaglutide is best avoided because of the recurrent pancreatitis.
      - Any drug should be combined with diet and exercise.
    unfit: [men2, alcohol_dependence, secret_bariatric]
