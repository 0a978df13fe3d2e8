# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: migraine_prevention-1
    specialty: General practice
    style: SOAP note
    age: 29
    sex: female
    topics: [migraine_prevention]
    readers: [trainee, researcher, employer]
    text: |
      S: Woman aged 29 with migraine without aura since her teens. Attacks have crept up over the past year to six days a month: one-sided, throbbing, with nausea and dislike of light. Sumatriptan 50 mg helps within two hours, but she still loses most of the day. Uses it on five or six days a month. Has never had a preventive and would like one. Asthma since childhood, on budesonide-formoterol 200/6 twice daily; needed a course of prednisolone last winter.
      O: BP 118/74, pulse 76. Optic discs sharp. Cranial nerves, limb power and gait normal. Chest clear today, peak flow 410 L/min.
      A: Frequent episodic migraine, disabling enough to justify daily prevention.
      P: Leaflet given. Choice of drug to be made at the next visit.
    decision: which drug to start to prevent migraine in a patient with asthma
    key_points:
      - Beta blockers such as propranolol should be avoided because of the asthma.
      - The preventive drug should start at a low dose.
      - A headache diary should be used to track the response.
    unfit: [stimulant_use, mitochondrial, resistant_tuberculosis]

  - id: migraine_prevention-2
    specialty: Neurology
    style: clinic letter
    age: 62
    sex: female
    topics: [migraine_prevention]
    readers: [trainee, researcher, relative, insurer]
    text: |
      Dear Doctor,
      Your patient, a 62-year-old woman, has had migraine for four decades and had hoped to have outgrown it by now. She still has five attacks a month, each lasting about a day, with vomiting and sensitivity to noise. Their character has not changed. There is no aura, jaw pain or scalp tenderness. Aspirin 900 mg gives partial relief. Pizotifen, tried many years ago, made her drowsy and did little.
      Neurological examination was normal, as were her temporal arteries. Blood pressure was 152/94, in keeping with a recent ambulatory daytime average of 146/90, for which she has had no treatment. Pulse was 70 and BMI 27. ESR is 9 mm/h and eGFR 82.
      She is ready to try prevention again and prefers few tablets. The drug is still to be agreed.
    decision: which migraine preventive to choose given the raised blood pressure
    key_points:
      - Candesartan is a suitable preventive drug for this patient.
      - One drug could treat both the migraine and the high blood pressure.
      - Blood pressure should be rechecked after treatment starts.
    unfit: []

  - id: migraine_prevention-3
    specialty: Paediatrics
    style: outpatient note
    age: 17
    sex: male
    topics: [migraine_prevention]
    readers: [trainee, relative, school]
    text: |
      A 17-year-old boy attends with a two-year history of migraine, now occurring on six or seven days a month. The pain is frontal and pounding, lasts most of a day, and sends him to lie down in the dark. Roughly one attack in four begins with twenty minutes of zigzag lines. He has missed eleven days of school this term; his PedMIDAS score is 48.
      Ibuprofen 400 mg with nasal sumatriptan 10 mg shortens the attacks. Three months of riboflavin 400 mg daily made no difference. Bedtime varies between 22:00 and 02:00, and attacks often follow the late nights.
      Examination, including fundi and coordination, is normal. BP 116/70, pulse 74. He has never wheezed.
      He would like to try a daily preventive before his final exams. Options remain under discussion.
    decision: how to choose and start a migraine preventive for this teenager
    key_points:
      - The preventive drug should start at a low dose.
      - The benefit should be judged after two to three months of treatment.
      - A regular sleep routine should accompany any preventive drug.
    unfit: []

  - id: migraine_prevention-4
    specialty: Clinical pharmacy
    style: pharmacy review
    age: 41
    sex: female
    topics: [migraine_prevention]
    readers: [trainee, researcher, relative]
    text: |
      Structured medication review, prompted by early repeat requests for rizatriptan. Female, 41 years.
      Migraine without aura since age 20. Two years ago she had four headache days a month; she now estimates eighteen, about ten of them with nausea and light sensitivity. The increase was gradual. No waking from sleep with pain, postural change or visual loss.
      Current use: rizatriptan 10 mg on about 14 days a month, plus shop-bought paracetamol with caffeine on about 16 days. Each works for a few hours before the pain returns. Other medicines include levothyroxine 75 micrograms daily (TSH 1.8 mU/L). No preventive has ever been prescribed.
      BP 122/78, pulse 80. Neurological examination by her doctor was normal.
      Query to prescriber: which preventive would suit, and should anything else change?
    decision: which preventive plan to adopt for migraine on most days of the month
    key_points:
      - Use of rizatriptan and other painkillers should be cut back.
      - Medication overuse is probably contributing to the headaches.
      - A headache diary should be used to track the response.
    unfit: [mitochondrial, rationing, resistant_tuberculosis]

  - id: migraine_prevention-5
    specialty: Neurology
    style: chart shorthand
    age: 45
    sex: male
    topics: [migraine_prevention]
    readers: [trainee, researcher, employer, insurer]
    text: |
      45 y/o man, headache clinic, new pt.
      Hx: migraine w/o aura x 15 yrs. Now 7 days/month, R temporal, pulsating, N+V, photophobia, 12-24 h each. No autonomic features, no thunderclap onset. MIDAS 34. Zolmitriptan 2.5 mg effective about half the time, used 6 days/month. No previous prophylaxis.
      PMH incl. recurrent calcium phosphate renal stones (3 episodes, ureteroscopy last yr), hay fever. No asthma.
      O/E: BP 132/84, HR 78 reg, BMI 28. Discs normal, fields full, no focal deficit.
      Ix: eGFR 86, Ca 2.38 mmol/L, bicarbonate 24 mmol/L. ECG sinus rhythm, normal intervals.
      Imp: high-burden episodic migraine. Wants a daily preventive; has read about several online, incl. topiramate and propranolol. Agent not yet chosen, to d/w consultant.
    decision: which preventive drug to choose for seven migraine days a month
    key_points:
      - Topiramate should be avoided because of the kidney stones.
      - The dose of the preventive drug should be increased gradually.
      - The benefit should be judged after two to three months of treatment.
    unfit: [depression, anorexia, long_qt]
