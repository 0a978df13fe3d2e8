# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: immunosuppression-1
    specialty: Rheumatology
    style: early arthritis clinic letter
    age: 58
    sex: female
    topics: [immunosuppression]
    readers: [trainee, researcher, relative, employer]
    text: |
      Dear Doctor,
      Diagnosis: seropositive rheumatoid arthritis, new.
      This 58-year-old woman gives a four-month history of painful, swollen hands and forefeet, with 90 minutes of morning stiffness. She struggles with jars and buttons. Naproxen 500 mg twice daily takes the edge off. She reports well-controlled hypertension, for which she takes amlodipine 5 mg.
      I found eight tender and six swollen joints, symmetrically across the wrists and knuckles. There were no nodules. Anti-CCP is above 300 U/mL, rheumatoid factor 112 IU/mL and CRP 24 mg/L, giving a DAS28 of 5.2. Blood count is normal and eGFR 84. Hand films show no erosions yet.
      We talked through the diagnosis, and she has met our hand therapist. She returns in a fortnight to settle on her first disease-modifying drug.
    decision: which disease-modifying drug to start for new rheumatoid arthritis, and with what precautions
    key_points:
      - Weekly methotrexate is the preferred first drug.
      - Folic acid should be prescribed alongside methotrexate.
      - Blood counts and liver tests should be monitored regularly.
    unfit: [alcohol_dependence, hepatitis_b, utilities_cut, facing_deportation, advanced_hiv, resistant_tuberculosis]

  - id: immunosuppression-2
    specialty: Rheumatology
    style: chart shorthand
    age: 31
    sex: male
    topics: [immunosuppression]
    readers: [trainee, researcher, insurer, employer]
    text: |
      31 M, ankylosing spondylitis, review.
      Inflammatory back + alternating buttock pain x 5 yrs. Wakes in 2nd half of night, stiff 2 h each morning. Two attacks of anterior uveitis in last 18 months, both settled with drops. No peripheral arthritis, no bowel symptoms.
      Tried: naproxen 1 g/day x 8 wks, then etoricoxib 90 mg/day x 8 wks, plus daily physio exercises. Little benefit from either.
      O/E: modified Schober 3 cm, chest expansion 3.5 cm. Eyes quiet. No swollen joints.
      BASDAI 6.6, spinal pain 7/10, much the same 12 wks ago. CRP 28 mg/L. Pelvic X-ray: bilateral grade 3 sacroiliitis. MRI: active marrow oedema.
      Imp: persistently active axial disease. Agrees to escalation. Drug and work-up to be decided at team meeting.
    decision: which drug to start next for ankylosing spondylitis, and with what work-up
    key_points:
      - A TNF inhibitor such as adalimumab is a suitable next drug.
      - Vaccinations should be brought up to date before treatment starts.
      - The response should be assessed after about twelve weeks.
    unfit: [alcohol_dependence, male_fertility, asylum]

  - id: immunosuppression-3
    specialty: Gastroenterology
    style: multidisciplinary meeting note
    age: 27
    sex: female
    topics: [immunosuppression]
    readers: [trainee, researcher, relative, insurer]
    text: |
      Case presented: 27-year-old woman with ileocolonic Crohn's disease, diagnosed 14 months ago. She has needed three courses of prednisolone and relapses within weeks of each taper. Azathioprine was abandoned after three weeks because it caused pancreatitis.
      At present she passes four loose stools a day with cramping after meals. She is afebrile, eating, and managing as an outpatient. Haemoglobin 118 g/L, CRP 19 mg/L, albumin 37 g/L, faecal calprotectin 780 micrograms/g. Stool culture negative.
      Radiology: 15 cm of inflamed terminal ileum on MR enterography, without stricture, fistula or abscess.
      Endoscopy: scattered ulcers in the ileum and right colon.
      Surgical view: no indication to operate.
      The meeting agreed that she needs maintenance treatment. Her consultant will choose the agent with her at a routine visit.
    decision: which maintenance drug to start for relapsing Crohn's disease, and how to prepare
    key_points:
      - A biologic such as infliximab or adalimumab is a suitable choice.
      - Steroids should not be used as long-term maintenance treatment.
      - Vaccinations should be brought up to date before treatment starts.
    unfit: [asylum, advanced_hiv, tuberculosis, resistant_tuberculosis]

  - id: immunosuppression-4
    specialty: Dermatology
    style: referral letter
    age: 69
    sex: male
    topics: [immunosuppression]
    readers: [trainee, researcher, carer, insurer]
    text: |
      To the systemic therapy clinic:
      I would be grateful if you would take over the care of this 69-year-old man with chronic plaque psoriasis. Thick plaques cover about a quarter of his skin, including the scalp and shins; PASI is 19 and DLQI 17. There is no pustulation, erythroderma or joint swelling. By his account, calcipotriol with betamethasone no longer holds it, thirty sessions of narrowband UVB gave six weeks of relief, and acitretin, tried years ago, was stopped for severe cheilitis with little gain.
      He has ischaemic heart failure (ejection fraction 30%, NYHA class III, stable) and chronic kidney disease with an eGFR of 28. His medicines include bisoprolol, sacubitril-valsartan and bumetanide.
      The itch is wearing him down and he is open to injections. Which systemic agent would you advise?
    decision: which systemic drug to choose for severe psoriasis with heart and kidney disease
    key_points:
      - A biologic that blocks IL-23 or IL-17 is a suitable choice.
      - TNF inhibitors should be avoided because of the heart failure.
      - Methotrexate should be avoided because kidney function is poor.
    unfit: [alcohol_dependence, facing_deportation, asbestos, resistant_tuberculosis]

  - id: immunosuppression-5
    specialty: Rheumatology
    style: SOAP note
    age: 42
    sex: male
    topics: [immunosuppression]
    readers: [trainee, researcher, relative, employer]
    text: |
      S: 42-year-old man, first visit. Seven months of swelling in the right knee, left wrist and several fingers, stiff for an hour on rising. Grip is poor. Has had psoriasis since his twenties and treats it with ointments, but it has spread lately. Ibuprofen 400 mg three times daily helps a little. No back pain, red eye or diarrhoea.
      O: Five swollen and seven tender joints. Dactylitis of the left third toe. Nail pitting. Well-defined plaques on the elbows, knees and scalp, about 7% of body surface. BMI 27. CRP 21 mg/L, rheumatoid factor and anti-CCP negative, urate 310 micromol/L, creatinine 78 micromol/L. No erosions on X-ray.
      A: Active peripheral psoriatic arthritis.
      P: Disease-modifying treatment discussed in outline. Agent to be picked in three weeks.
    decision: how to choose and monitor a disease-modifying drug for psoriatic arthritis
    key_points:
      - The chosen drug should treat both the joints and the skin.
      - Blood counts and liver tests should be monitored regularly.
      - The response should be assessed after about three months.
    unfit: []
