# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: discharge_plan-1
    specialty: Geriatric medicine
    style: ward round
    age: 84
    sex: female
    topics: [discharge_plan]
    readers: [trainee, relative, carer]
    text: |
      Ward round, day 8. 84-year-old woman admitted with right lower lobe pneumonia. Antibiotics completed yesterday. Background of osteoarthritis and hypertension; medicines include amlodipine 5 mg daily and regular paracetamol.
      Feels better and is asking when she can leave. Afebrile for four days, saturation 95% on air, BP 132/74 with no postural drop. CRP has fallen from 188 to 21 mg/L. A few crackles remain at the right base.
      Before admission she walked unaided and managed her own washing and dressing. She now needs two attempts to rise from a chair, manages 15 metres holding on to the ward rail, and cannot wash her lower half. Finishing about half of each meal; weight 51 kg, down 3 kg.
      Medically ready to leave. Discharge arrangements to be decided at the board round.
    decision: what support to arrange for discharge after the pneumonia
    key_points:
      - Physiotherapy should continue after discharge to rebuild strength.
      - Help with washing and dressing should be arranged.
      - Nutritional support should be offered because of the weight loss.
    unfit: [driving_ban]

  - id: discharge_plan-2
    specialty: Paediatrics
    style: progress note
    age: 15
    sex: female
    topics: [discharge_plan]
    readers: [trainee, relative, school, carer]
    text: |
      Day 3 progress note
      This 15-year-old girl presented with three weeks of thirst and passing urine at night, then a day of abdominal pain. Admission glucose was 28 mmol/L, ketones 5.1 mmol/L and pH 7.18. Ketoacidosis cleared after 20 hours of intravenous fluids and insulin. HbA1c is 112 mmol/mol and GAD antibodies are awaited. The working diagnosis is new type 1 diabetes.
      She weighs 52 kg and is now on glargine 16 units at night with aspart at meals. Readings over the past day ran from 6.4 to 13.8 mmol/L, with ketones of 0.2. She is eating well and walking around the ward. So far the nurses have given every dose and done every finger-prick.
      She hopes to leave before the weekend. The team has yet to agree what must be in place first.
    decision: what must be in place before discharge with new type 1 diabetes
    key_points:
      - The patient should be taught to inject insulin before discharge.
      - The patient should learn to recognise and treat low blood sugar.
      - Follow-up with the diabetes team should be arranged.
    unfit: []

  - id: discharge_plan-3
    specialty: Orthopaedics
    style: chart shorthand
    age: 41
    sex: male
    topics: [discharge_plan]
    readers: [trainee, relative, employer, insurer]
    text: |
      41-year-old man, post-op day 2, ORIF L bimalleolar ankle fracture (missed a kerb while running).
      PMH incl. mild asthma, salbutamol PRN. NKDA.
      Comfortable overnight. Pain 3/10 at rest, 6/10 with leg down. Analgesia includes paracetamol 1 g QDS; needed two doses of oral morphine 10 mg yesterday. Eating, passing urine, bowels open.
      O/E: T 36.8, HR 76, BP 126/78. 88 kg. Below-knee backslab intact, no strike-through. Toes warm, moderately swollen, sensation normal, no pain on passive stretch. Hb 131.
      Check XR: mortise congruent, metalwork well placed. Skin closed with nylon.
      Op note: no weight through L leg for 6 wk. So far bed to chair only, with one nurse.
      Surgically fit to leave the ward tomorrow. Nothing yet arranged; discharge plan needed.
    decision: what to arrange before discharge after the ankle fixation
    key_points:
      - A physiotherapist should confirm safe walking with crutches before discharge.
      - The wound should be checked about two weeks after surgery.
      - Treatment to prevent blood clots should be considered.
      - Pain relief should be supplied on discharge.
    unfit: [driving_ban, thrombophilia]

  - id: discharge_plan-4
    specialty: Cardiology
    style: draft discharge summary
    age: 69
    sex: male
    topics: [discharge_plan]
    readers: [trainee, researcher, relative, carer]
    text: |
      DRAFT DISCHARGE SUMMARY
      Diagnosis: First admission with decompensated heart failure, ejection fraction 32%.
      History: A 69-year-old man with an anterior infarct six years ago presented with a fortnight of breathlessness, orthopnoea and swelling to the knees. NT-proBNP was 5,840 ng/L.
      Course: He received intravenous furosemide for five days and lost 6 kg of fluid. He has been stable on tablets for 48 hours, lies flat, and walks the length of the ward.
      Results: Sinus rhythm at 72, BP 112/68, creatinine 118 micromol/L (96 on admission), potassium 4.8 mmol/L.
      Started this admission: Furosemide 40 mg, ramipril 2.5 mg, bisoprolol 1.25 mg, spironolactone 25 mg and dapagliflozin 10 mg, each once daily.
      Arrangements after discharge: To be completed following senior review.
    decision: what arrangements to make for discharge after the heart failure admission
    key_points:
      - The patient should check body weight every day.
      - Kidney function should be rechecked within two weeks.
      - Follow-up with the heart failure team should be arranged.
    unfit: []

  - id: discharge_plan-5
    specialty: General medicine
    style: nursing handover
    age: 24
    sex: female
    topics: [discharge_plan]
    readers: [trainee, relative, employer]
    text: |
      Handover for a 24-year-old woman on her fourth day with left pyelonephritis. She came in with rigors, loin pain and a temperature of 39.4. Urine and blood cultures both grew E. coli, sensitive to ceftriaxone, cefalexin and ciprofloxacin. Ultrasound showed no stone, obstruction or abscess.
      She has had three days of ceftriaxone 2 g daily and changed to tablets this morning, which stayed down. No fever for 36 hours. Pulse 82, BP 116/72. Creatinine has come back from 124 to 71 micromol/L and CRP from 212 to 64. The drip is down and the cannula is out. She still has a dull ache in the flank, eased by paracetamol, and has spent most of the stay in bed.
      The doctors expect her to leave tomorrow, but the discharge plan and advice have not been written.
    decision: what plan and advice to give on discharge after the kidney infection
    key_points:
      - The full course of oral antibiotics should be completed.
      - The patient should seek urgent care if fever returns.
      - The patient should drink plenty of fluids.
    unfit: [stillbirth]
