# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: anticoagulant_choice-1
    specialty: General practice
    style: SOAP note
    age: 76
    sex: male
    topics: [anticoagulant_choice]
    readers: [trainee, relative, carer, researcher]
    text: |
      S: Man aged 76, irregular pulse noticed at a routine blood pressure check. No palpitations, breathlessness or chest pain. Has hypertension and diet-controlled type 2 diabetes. Medicines include losartan 50 mg, and aspirin 75 mg that he began years ago as a general precaution. No previous stroke, coronary disease or major bleed.
      O: Pulse 78, irregularly irregular. BP 132/78. Weight 81 kg. ECG confirms atrial fibrillation. Echo shows a mildly enlarged left atrium and normal valves. Haemoglobin 142 g/L, platelets 230, creatinine 88 micromol/L, liver tests normal.
      A: New non-valvular atrial fibrillation, rate controlled. CHA2DS2-VASc score 4.
      P: Stroke risk explained and he accepts anticoagulation. Agent to be chosen before he returns later this week.
    decision: which anticoagulant to start for newly found atrial fibrillation
    key_points:
      - A direct oral anticoagulant is the preferred type of drug.
      - Aspirin should be stopped when the anticoagulant is started.
      - Kidney function should be checked regularly during treatment.
    unfit: [tuberculosis, driving_ban]

  - id: anticoagulant_choice-2
    specialty: Acute medicine
    style: chart shorthand
    age: 32
    sex: female
    topics: [anticoagulant_choice]
    readers: [trainee, researcher, relative]
    text: |
      Same-day unit. 32 y/o female, 3 days of L calf pain and swelling. Came out of a below-knee cast last week after 5 weeks for an Achilles tendon rupture. No chest pain, SOB or haemoptysis. No previous clot. No known drug allergies.
      Obs: HR 80, BP 116/70, RR 14, sats 99% RA. Wt 67 kg.
      L calf 4 cm larger than R, warm, tender, pitting to mid-shin. Foot well perfused.
      Doppler: occlusive thrombus in popliteal and lower femoral vein. Iliac veins clear.
      Hb 126, plt 265, creat 58, baseline clotting normal.
      Imp: first proximal DVT, provoked by immobilisation. Suitable for outpatient care.
      One holding dose of anticoagulant given before the scan. Ongoing agent for senior decision today.
    decision: which anticoagulant to use for the deep vein thrombosis
    key_points:
      - Anticoagulation should continue for at least three months.
      - The patient should be taught to watch for signs of bleeding.
      - New chest pain or breathlessness needs emergency care.
    unfit: [transplant_abroad]

  - id: anticoagulant_choice-3
    specialty: Respiratory medicine
    style: ward round
    age: 47
    sex: male
    topics: [anticoagulant_choice]
    readers: [trainee, researcher, employer, insurer]
    text: |
      Consultant round, day 2. This 47-year-old man came in with sudden right-sided pleuritic pain and breathlessness. CT pulmonary angiogram showed segmental emboli in the right lower lobe, with no right heart strain. Troponin was normal. He has had no recent operation, long journey or earlier clot.
      Much more comfortable today and has managed a flight of stairs. Pulse 84, BP 130/82, saturation 96% on air. Legs not swollen. Weight 92 kg. Haemoglobin 151 g/L, platelets 248, creatinine clearance above 100 mL/min. Antiphospholipid antibodies negative.
      Low-risk pulmonary embolism, so far covered with enoxaparin 90 mg twice daily. Can leave tomorrow provided the discharge anticoagulant has been agreed. Ward pharmacist to join the discussion this afternoon.
    decision: which anticoagulant to prescribe at discharge after the pulmonary embolism
    key_points:
      - Treatment should last for at least three months.
      - The need for longer treatment should be reviewed at follow-up.
      - Any serious bleeding needs urgent medical attention.
    unfit: [transplant_abroad]

  - id: anticoagulant_choice-4
    specialty: Geriatric medicine
    style: pharmacy review
    age: 84
    sex: female
    topics: [anticoagulant_choice]
    readers: [trainee, relative, carer]
    text: |
      Medicines review requested by the day hospital for an 84-year-old woman. A 72-hour heart monitor, fitted for palpitations, recorded several hours of atrial fibrillation. She has hypertension and osteoarthritis of the hands, and her CHA2DS2-VASc score is 4. Echocardiography showed no mitral stenosis. She walks with a frame and tripped once last year without injury. She has never had a significant bleed and swallows tablets without difficulty. Current items include bisoprolol 2.5 mg daily and paracetamol as needed. Weight is 54 kg and creatinine 84 micromol/L, giving a clearance of about 37 mL/min. Haemoglobin is 124 g/L and blood pressure 136/72. She is keen to avoid a stroke, and the team asks which anticoagulant to prescribe.
    decision: which anticoagulant suits a frail older patient with atrial fibrillation
    key_points:
      - The dose should take account of the patient's age and low weight.
      - Kidney function should be rechecked regularly during treatment.
      - The benefit of stroke prevention outweighs the risk from falls.
    unfit: [driving_ban]

  - id: anticoagulant_choice-5
    specialty: Cardiology
    style: clinic letter
    age: 68
    sex: female
    topics: [anticoagulant_choice]
    readers: [trainee, researcher, relative, insurer]
    text: |
      Dear colleague,
      Your patient, a woman of 68, has been in atrial fibrillation for at least two months. Metoprolol 50 mg twice daily has brought the rate down to 80, but she still tires on hills and would like her normal rhythm back. She has treated hypertension and had a transient ischaemic attack six years ago. The echocardiogram shows good ventricular function, a left atrium of 42 mm and no significant valve disease. She weighs 77 kg. Creatinine clearance is 74 mL/min, and the blood count and thyroid tests are normal. I have offered elective electrical cardioversion, without a transoesophageal study, and she has accepted. She is not yet anticoagulated, and the drug and schedule need to be settled today.
    decision: which anticoagulant and schedule to use around the planned cardioversion
    key_points:
      - At least three weeks of effective anticoagulation are needed before cardioversion.
      - Anticoagulation should continue long term even if normal rhythm returns.
      - The patient should be told to report any unusual bleeding.
    unfit: []
