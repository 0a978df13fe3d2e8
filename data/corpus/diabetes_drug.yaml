# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: diabetes_drug-1
    specialty: Cardiology
    style: clinic letter
    age: 63
    sex: male
    topics: [diabetes_drug]
    readers: [trainee, researcher, relative, insurer]
    text: |
      Dear colleague,
      I reviewed this 63-year-old man in the hypertension clinic. His blood pressure is now 128/76 on ramipril 5 mg twice daily and amlodipine 5 mg daily. He has no chest pain, breathlessness or ankle swelling, and has never had a heart attack or stroke.
      He has had type 2 diabetes for nine years and tolerates metformin 1 g twice daily. Dapagliflozin was added last year, but he gave it up after two months because of light-headedness and constant trips to pass urine. He does not want another drug of that class. HbA1c has since drifted up to 72 mmol/mol (8.7%). The eGFR is 74, urine albumin is normal and BMI is 30. His feet are healthy. We agreed that a second glucose-lowering drug is due, but have not settled on one.
    decision: which diabetes drug to add after dapagliflozin was not tolerated
    key_points:
      - A DPP-4 inhibitor such as sitagliptin is a reasonable option.
      - Metformin should be continued alongside the new drug.
      - HbA1c should be rechecked after about three months.
    unfit: []

  - id: diabetes_drug-2
    specialty: Geriatric medicine
    style: day hospital assessment
    age: 84
    sex: female
    topics: [diabetes_drug]
    readers: [trainee, relative, carer]
    text: |
      84-year-old woman referred because of worsening kidney function. Type 2 diabetes for 18 years, hypertension and osteoarthritis of both knees. Walks slowly with a frame; Clinical Frailty Scale 6. Appetite is fair and she has passed urine twice nightly for some months.
      Medicines include metformin 500 mg twice daily and amlodipine 5 mg daily.
      Weight 61 kg, BMI 25. BP 138/72 lying, 130/70 standing. Chest clear, no oedema. Pedal pulses present.
      The eGFR was 37 last year and is now 26, confirmed on a repeat sample. Urine albumin:creatinine ratio 2.4 mg/mmol. HbA1c 72 mmol/mol (8.7%). Renal ultrasound shows no obstruction.
      Impression: stage 4 chronic kidney disease with raised glucose in a frail patient. Diabetes treatment to be decided at the team meeting.
    decision: how to change the diabetes drugs now that kidney function has fallen
    key_points:
      - Metformin should be stopped because kidney function is too low.
      - A DPP-4 inhibitor is a suitable choice of drug.
      - A relaxed blood sugar target is appropriate given the frailty.
    unfit: []

  - id: diabetes_drug-3
    specialty: General practice
    style: SOAP note
    age: 38
    sex: female
    topics: [diabetes_drug]
    readers: [trainee, researcher, insurer]
    text: |
      S: 38-year-old woman, type 2 diabetes diagnosed three years ago. Takes metformin 1 g twice daily with no stomach upset. Finished a structured education course and walks for half an hour most days. Frustrated that she has put on another 5 kg, and her knees ache on stairs. No thirst or blurred vision. Would accept either tablets or a pen device.
      O: Weight 108 kg, BMI 40. BP 128/80. Acanthosis nigricans at the neck. Foot sensation intact. HbA1c 70 mmol/mol (8.6%), previously 61. eGFR above 90, urine albumin normal, triglycerides 2.1 mmol/L. Retinal screening last month was clear.
      A: Glucose above her agreed target of 53 mmol/mol on full-dose metformin. Class 3 obesity.
      P: Needs a second agent. Options to be discussed at a longer appointment.
    decision: which drug to add to metformin given the obesity
    key_points:
      - A GLP-1 drug such as semaglutide is a suitable addition.
      - The added drug should be one that promotes weight loss.
      - HbA1c should be rechecked after about three months.
    unfit: [men2, undocumented, gender_surgery, childhood_cancer, food_insecurity, early_pregnancy]

  - id: diabetes_drug-4
    specialty: Clinical pharmacy
    style: pharmacy review
    age: 44
    sex: male
    topics: [diabetes_drug]
    readers: [trainee, researcher, relative]
    text: |
      Reason for review: side effects. Man aged 44, type 2 diabetes for two years.
      Standard metformin caused cramps and diarrhoea, so he was changed to the modified-release form. Even at 500 mg with the evening meal he had four loose stools a day. Symptoms cleared within a week of stopping and came back on rechallenge. He has now been off it for six weeks and will not try it again.
      History includes one admission with acute pancreatitis five years ago, cause never found; later imaging and faecal elastase were normal.
      Results: HbA1c 63 mmol/mol (7.9%), eGFR 88, urine albumin:creatinine ratio 6 mg/mmol on two samples, C-peptide well preserved. BMI 31, BP 134/82.
      Metformin intolerance recorded. Prescriber asked to select a replacement.
    decision: which drug should replace metformin after the stomach side effects
    key_points:
      - An SGLT2 inhibitor such as dapagliflozin is a suitable replacement.
      - GLP-1 drugs are best avoided because of the past pancreatitis.
      - HbA1c should be rechecked after about three months.
    unfit: [men2, homeless, utilities_cut, nitrous_oxide, alcohol_dependence]

  - id: diabetes_drug-5
    specialty: Endocrinology
    style: post-discharge review
    age: 61
    sex: female
    topics: [diabetes_drug]
    readers: [trainee, researcher, relative, carer]
    text: |
      This 61-year-old woman returns ten weeks after an admission with diabetic ketoacidosis. She had been taking empagliflozin 10 mg for five months and presented with vomiting, glucose 11 mmol/L, ketones 5.2 mmol/L and pH 7.19. No other trigger was found. She recovered within two days and left hospital on metformin 1 g twice daily, which suits her well.
      Islet antibodies have since come back negative and C-peptide is high-normal, confirming type 2 diabetes. Today she feels well. Fasting readings run between 8 and 10 mmol/L, HbA1c is 66 mmol/mol (8.2%) and eGFR 79. BMI is 29 and steady. There is no retinopathy or neuropathy.
      She was pleased with her readings before the admission and asks what can be added to bring them down again.
    decision: which drug to add to metformin after the episode of ketoacidosis
    key_points:
      - SGLT2 inhibitors should not be restarted after the ketoacidosis.
      - A DPP-4 inhibitor such as sitagliptin is a reasonable option.
      - Metformin should be continued alongside the new drug.
    unfit: [genital_thrush, alcohol_dependence]
