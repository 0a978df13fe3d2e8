# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: smoking_cessation-1
    specialty: Respiratory medicine
    style: clinic letter
    age: 63
    sex: male
    topics: [smoking_cessation]
    readers: [trainee, researcher, relative, insurer]
    text: |
      Dear Doctor,
      I reviewed this 63-year-old man with COPD today. He manages about 300 metres on the flat and has needed two courses of prednisolone this year. FEV1 is 54% of predicted and oxygen saturation 95% on air. His technique with umeclidinium-vilanterol is good. Renal function is normal.
      He smokes 25 cigarettes a day, the first within five minutes of waking, and has done so for over forty years. Exhaled carbon monoxide was 28 ppm. He has twice tried to stop on willpower alone and lasted less than a week each time, defeated by cravings. Having seen his breathing results, he now says that he is ready and would take whatever gives him the best chance. We have yet to settle on a treatment.
    decision: which treatment gives the best chance of stopping smoking
    key_points:
      - Varenicline is a suitable first choice for stopping smoking.
      - Medication should be combined with behavioural support.
      - Treatment should continue for at least twelve weeks.
    unfit: []

  - id: smoking_cessation-2
    specialty: General practice
    style: terse chart shorthand
    age: 19
    sex: female
    topics: [smoking_cessation]
    readers: [trainee, relative, researcher]
    text: |
      19 F. Wants help to stop smoking.
      Started at 14. Now 15 roll-ups/day, first one about 20 min after waking. Fed up with morning phlegm and getting puffed on stairs. Tried stopping abruptly 3 months ago: irritable, poor concentration, back on it by day 4. Worst times are after meals and when out with friends who smoke. Has never used any quitting aid. Does not vape.
      PMH: tonsillectomy aged 9, hay fever. NKDA.
      O/E: BP 112/68, HR 76, sats 99%. Chest clear. Peak flow 420 L/min. Exhaled CO 17 ppm.
      Imp: tobacco dependence, moderate. Motivation 9/10, confidence 3/10.
      Has read about various tablets and other products online and asks which is right for her. To discuss with supervising GP before anything is issued.
    decision: which aid to offer after a failed unaided attempt to quit
    key_points:
      - Regular behavioural support should be offered alongside any medicine.
      - A firm date for stopping smoking should be set.
      - Nicotine replacement is a suitable aid for this attempt.
    unfit: [rationing]

  - id: smoking_cessation-3
    specialty: Orthopaedics
    style: preoperative nursing assessment
    age: 44
    sex: female
    topics: [smoking_cessation]
    readers: [trainee, insurer, relative]
    text: |
      Pre-assessment, 44-year-old woman listed for ankle fusion for arthritis following an old fracture. Operation expected in about ten weeks.
      Observations: BP 126/78, pulse 72, BMI 26. HbA1c 36 mmol/mol, eGFR above 90. Pain relief includes paracetamol 1 g as needed.
      Allergies and reactions: blistering rash with adhesive dressings. Last year she tried two brands of nicotine patch, and each raised an itchy, weeping square of skin within two days despite rotating the site.
      Tobacco: 20 cigarettes daily for 24 years. The surgeon has explained that this raises the chance of the bone failing to unite. She is keen to give up and has not tried any other product.
      Action: message left for the clinic prescriber asking what she should be offered.
    decision: which stop-smoking treatment to offer ahead of ankle surgery
    key_points:
      - Nicotine patches should be avoided because of the skin reactions.
      - Varenicline is a suitable option for this attempt.
      - Smoking should stop at least four weeks before the operation.
    unfit: [resistant_tuberculosis, undocumented, early_pregnancy, anorexia, awaiting_prison]

  - id: smoking_cessation-4
    specialty: Cardiology
    style: ward round
    age: 52
    sex: male
    topics: [smoking_cessation]
    readers: [trainee, researcher, relative, insurer]
    text: |
      Ward round, day 2. Man of 52 admitted with NSTEMI; one drug-eluting stent to the right coronary artery yesterday. Pain free, walking the corridor. Radial site clean. BP 124/76, pulse 66, monitor quiet overnight. Echo: ejection fraction 55%. Creatinine 84 micromol/L. New medicines include aspirin 75 mg, prasugrel 10 mg and atorvastatin 80 mg.
      Smoked 30 a day until admission. Now 40 hours without a cigarette, restless, with strong cravings; twice asked the night staff to let him go outside. Wants to stay off tobacco for good. Chewed 2 mg nicotine gum now and then during an attempt years ago and found that it barely touched the urge.
      Likely home tomorrow. Nothing charted for smoking yet; registrar to decide.
    decision: how to treat tobacco dependence after the heart attack
    key_points:
      - Nicotine replacement should be started before leaving hospital.
      - A nicotine patch should be combined with a fast-acting nicotine product.
      - Counselling to stay off cigarettes should continue after discharge.
    unfit: [resistant_tuberculosis]

  - id: smoking_cessation-5
    specialty: Clinical pharmacy
    style: telephone medication review
    age: 67
    sex: male
    topics: [smoking_cessation]
    readers: [carer, relative, trainee, researcher]
    text: |
      Telephone review with a 67-year-old man at the request of the kidney clinic. He has stage 4 chronic kidney disease attributed to hypertension, with an eGFR of 24, stable over the past year. His prescriptions include amlodipine 10 mg, losartan 50 mg and sodium bicarbonate 500 mg three times daily. Last clinic BP was 132/74.
      He smokes 18 cigarettes a day and lights the first before breakfast. He was told that giving up might help to keep him off dialysis and is determined to try. He wears full dentures, which are rather loose. His skin is healthy and he has no allergies.
      A friend did well on a tablet, name unknown, and he asks what would suit him. I promised to ring back with a recommendation.
    decision: which quitting aid suits a smoker with advanced kidney disease
    key_points:
      - Nicotine patches are a suitable treatment for stopping smoking.
      - Any varenicline should be given at a reduced dose.
      - Behavioural support should be offered alongside the medicine.
    unfit: [bipolar, psychosis_clozapine]
