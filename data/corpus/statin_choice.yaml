# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: statin_choice-1
    specialty: Cardiology
    style: clinic letter
    age: 58
    sex: male
    topics: [statin_choice]
    readers: [trainee, researcher, relative, insurer]
    text: |
      Dear colleague,
      I saw this 58-year-old man six weeks after a non-ST-elevation heart attack, treated with one stent to the right coronary artery. He has had no further chest pain and walks for half an hour daily. His medicines include aspirin 75 mg, prasugrel 10 mg and bisoprolol 2.5 mg. He declined a statin on the ward after reading about them online, but has changed his mind since attending cardiac rehabilitation. Blood pressure today was 126/78 and the ejection fraction is 55%. Total cholesterol is 6.3 mmol/L, LDL 4.5 and HDL 0.9. ALT is 32 U/L and eGFR 78. We have yet to settle which statin he should take.
    decision: which statin to start after the heart attack
    key_points:
      - Treatment should aim for a large fall in LDL cholesterol.
      - Cholesterol should be rechecked within about three months of starting.
      - The patient should report any unexplained muscle pain.
    unfit: []

  - id: statin_choice-2
    specialty: Endocrinology
    style: annual review
    age: 41
    sex: female
    topics: [statin_choice]
    readers: [trainee, researcher, relative]
    text: |
      Diabetes annual review. Woman, 41, with type 1 diabetes for 24 years.
      Glucose: insulin degludec 20 units nightly and aspart with meals. HbA1c 53 mmol/mol, sensor time in range 71%. Good warning of low readings.
      Eyes: mild background retinopathy, unchanged since last year.
      Feet: pulses present, monofilament felt at all sites.
      Kidneys: eGFR 92, urine albumin-creatinine ratio 1.8 mg/mmol.
      Circulation: BP 122/76, BMI 27. No chest pain or claudication.
      Lipids: total cholesterol 5.9 mmol/L, LDL 3.8, triglycerides 1.3, similar on two occasions. TSH and ALT normal.
      She has never taken a statin and asks whether the time has come, and if so which one. For discussion at the team meeting.
    decision: whether to start a statin now and which one to choose
    key_points:
      - Long-standing diabetes raises the risk of heart disease.
      - Cholesterol should be rechecked about three months after any statin is started.
      - Any muscle pain during statin treatment should be reported.
    unfit: [transplant_abroad, early_pregnancy]

  - id: statin_choice-3
    specialty: General practice
    style: SOAP note
    age: 67
    sex: female
    topics: [statin_choice]
    readers: [trainee, relative, researcher]
    text: |
      S: 67-year-old woman, started on pravastatin 40 mg last year for a ten-year cardiovascular risk of 21%. Developed aching in both thighs after two months and stopped the tablets herself. Aching settled within three weeks. No dark urine at any point. No blood tests were taken at the time. Worried about having a stroke and willing to try something else. Has hypertension, on losartan 50 mg.
      O: BP 134/80, BMI 28. Thighs not tender. Off treatment, total cholesterol 6.8 mmol/L and LDL 4.6. TSH 1.9 mU/L, vitamin D 68 nmol/L, ALT 24 U/L, eGFR 74.
      A: Probable statin-related muscle ache, now resolved. Cholesterol remains high.
      P: Phone her next week once a replacement statin has been chosen.
    decision: which statin to try after muscle aches on pravastatin
    key_points:
      - The new statin should be started at a low dose.
      - Any return of muscle pain should be reported promptly.
      - Ezetimibe is an option if statins are not tolerated.
    unfit: [transplant_abroad]

  - id: statin_choice-4
    specialty: Clinical pharmacy
    style: pharmacy review
    age: 53
    sex: male
    topics: [statin_choice]
    readers: [trainee, researcher, insurer]
    text: |
      Pharmacist review of a 53-year-old man, picked up by a practice search for kidney disease without lipid treatment. He has stage 3b chronic kidney disease and hypertension. The eGFR has been steady at 36 to 39 for two years, with a urine albumin-creatinine ratio of 12 mg/mmol. Repeat items include candesartan 16 mg each morning, which he takes reliably. He has had no heart attack or stroke. Blood pressure is 128/76. The latest total cholesterol is 5.8 mmol/L, with LDL 3.9, HDL 0.9 and triglycerides 2.1. ALT is 29 U/L. We talked through the benefits and he is happy to take a statin. Query sent to the prescriber about the drug and dose.
    decision: which statin and dose to use given the reduced kidney function
    key_points:
      - The statin should be started at a low or moderate dose.
      - High doses of rosuvastatin should be avoided with reduced kidney function.
      - A lipid panel should be repeated within about three months.
    unfit: [rationing]

  - id: statin_choice-5
    specialty: Vascular surgery
    style: request for advice
    age: 81
    sex: female
    topics: [statin_choice]
    readers: [trainee, relative, carer]
    text: |
      I would value your advice on lipid treatment for this 81-year-old woman. For eight months she has had cramp in the left calf after walking about 200 metres, which eases when she stands still. She has no rest pain or ulcers. The ankle-brachial index is 0.66 on the left and 0.91 on the right, and duplex shows a narrowed superficial femoral artery. No operation is planned. She has begun aspirin 75 mg and a supervised walking programme. She is small, at 51 kg, but otherwise robust. LDL cholesterol is 3.7 mmol/L, eGFR 58 and ALT 19 U/L. She has never been offered a statin and wonders whether one is worthwhile at her age. Which would you suggest, if any?
    decision: whether to start a statin for leg artery disease and which one
    key_points:
      - A statin is worthwhile despite the patient's age.
      - A statin lowers the risk of heart attack and stroke.
      - The patient should be monitored for muscle side effects.
    unfit: [tuberculosis]
