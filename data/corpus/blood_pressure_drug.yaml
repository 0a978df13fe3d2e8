# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: blood_pressure_drug-1
    specialty: General practice
    style: SOAP note
    age: 36
    sex: female
    topics: [blood_pressure_drug]
    readers: [trainee, researcher, relative]
    text: |
      S: Woman, 36, back to discuss her blood pressure, which has been raised at three visits over eight months. Walks most days but relies a good deal on ready meals. Occasionally aware of a fast heartbeat. No chest pain, visual change or ankle swelling. No asthma or known drug allergies.
      O: Clinic BP 158/100, equal in both arms. Pulse 92 and regular. BMI 28. Daytime ambulatory average 151/96. Heart sounds, femoral pulses and fundi normal. Urine negative for blood and protein. Sodium 139 and potassium 4.2 mmol/L, creatinine 62 micromol/L. TSH and kidney ultrasound normal.
      A: Sustained stage 2 hypertension with no sign of organ damage.
      P: She agrees to long-term treatment. First drug not yet chosen.
    decision: which drug to start first for the high blood pressure
    key_points:
      - Blood pressure should be rechecked soon after treatment starts.
      - The dose should be adjusted until blood pressure reaches target.
      - The patient should cut down on salt in the diet.
    unfit: [transplant_abroad]

  - id: blood_pressure_drug-2
    specialty: Clinical pharmacy
    style: pharmacy review
    age: 65
    sex: male
    topics: [blood_pressure_drug]
    readers: [trainee, researcher, relative, insurer]
    text: |
      Hypertension review with the practice pharmacist. The patient is a 65-year-old man who has been on amlodipine 10 mg for a year. It brought his readings down from about 170/100 and has caused no ankle swelling or flushing. However, his daytime average on a recent monitor was still 147/90, and today's seated reading is 154/92, with no drop on standing. Pulse is 64. He mentions a slower urinary stream and getting up once a night, previously put down to benign prostate enlargement. BMI is 29. Sodium is 140 mmol/L, potassium 4.4 and eGFR 77, with no albumin in the urine. He is open to a change in treatment. Options will go to the prescribing meeting tomorrow.
    decision: which drug to use next for blood pressure still above target
    key_points:
      - Amlodipine should be continued rather than replaced.
      - Kidney function and electrolytes should be checked after the change.
      - Blood pressure should be measured again in about four weeks.
    unfit: [tuberculosis, men2, antiandrogen_therapy]

  - id: blood_pressure_drug-3
    specialty: Geriatric medicine
    style: clinic letter
    age: 79
    sex: female
    topics: [blood_pressure_drug]
    readers: [trainee, relative, carer]
    text: |
      Dear colleague,
      It was a pleasure to meet this 79-year-old woman, whose cataract operation was put off because of a blood pressure of 182/78. Ambulatory monitoring has since confirmed isolated systolic hypertension, with a daytime average of 161/74. It has never been treated. She gets about with a stick because of an arthritic hip, and stumbled on a pavement last winter without hurting herself. Today she weighs 55 kg, her pulse is 62 and regular, and there is no murmur or oedema. Sodium is 138 mmol/L, potassium 4.3 and eGFR 61. She is willing to take a daily tablet, although she says that medicines tend to affect her strongly. I will write again when we have decided which to use.
    decision: which drug to start for systolic hypertension in an older patient
    key_points:
      - The drug should be started at a low dose.
      - Blood pressure should be checked for a drop on standing.
      - The patient should report any dizziness or falls.
    unfit: [men2]

  - id: blood_pressure_drug-4
    specialty: Cardiology
    style: chart shorthand
    age: 57
    sex: male
    topics: [blood_pressure_drug]
    readers: [trainee, researcher, insurer]
    text: |
      HTN clinic. 57 y/o male, hypertensive for 9 yrs, referred as not at target on two agents. Prescribed felodipine 10 mg and candesartan 32 mg, doses unchanged for 6 months. No chest pain, SOB or snoring. No gout or asthma. Fond of cured meat and crisps.
      BP 160/96 with large cuff, repeat 158/94. HR 84 reg. BMI 31. No bruits, no oedema.
      24 h monitor: daytime mean 150/92.
      Echo: mild concentric LVH, EF 60%.
      Na 141, K 4.7, eGFR 70, HbA1c 39, urine ACR 2.1. Renal artery duplex normal.
      Imp: uncontrolled hypertension with early cardiac changes. Pt accepts he may need a third tablet. Class of drug to be agreed with consultant after clinic.
    decision: which third drug to add for uncontrolled high blood pressure
    key_points:
      - Regular use of the current tablets should be confirmed first.
      - Blood pressure should be rechecked about a month after the change.
      - Eating less salt would help to lower the blood pressure.
    unfit: [tuberculosis, antiandrogen_therapy, erectile_dysfunction]

  - id: blood_pressure_drug-5
    specialty: Internal medicine
    style: telephone follow-up
    age: 45
    sex: male
    topics: [blood_pressure_drug]
    readers: [trainee, relative, insurer]
    text: |
      Telephoned this 45-year-old man with his results. He was first found to have a blood pressure of 164/102 at a routine health check, and the ambulatory monitor has now shown a daytime mean of 152/97. He feels entirely well, with no headaches, palpitations or breathlessness. At last week's visit his BMI was 32, pulse 66 and examination otherwise unremarkable. He takes little exercise. I told him that the ECG and urine test were normal, as were his potassium of 4.3 mmol/L, eGFR of 94 and HbA1c of 37 mmol/mol. He understands that this is hypertension needing medication, and asked what he would be taking and what happens next. I will call back tomorrow with a recommendation.
    decision: which first drug to prescribe for newly confirmed hypertension
    key_points:
      - Blood pressure should be reviewed about four weeks after starting treatment.
      - A second drug can be added if blood pressure stays high.
      - Regular exercise should be encouraged alongside the medicine.
    unfit: [erectile_dysfunction, men2, transplant_abroad]
