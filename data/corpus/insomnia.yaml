# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: insomnia-1
    specialty: Paediatrics
    style: clinic letter
    age: 16
    sex: female
    topics: [insomnia]
    readers: [trainee, relative, school]
    text: |
      Thank you for referring this 16-year-old girl, who has struggled to fall asleep for eight months. On school nights she goes to bed at 22:30, watches videos on her phone and is often still awake at 01:30. The alarm goes at 06:45. At weekends she gets up around noon, though she still lies awake for an hour or more. She buys an energy drink most afternoons and has dozed off in two lessons this term.
      There is no snoring, sleepwalking or leg discomfort. She has mild eczema, currently quiet. Growth is on the 50th centile and her tonsils are small. Blood count, ferritin and thyroid function are normal.
      She has exams next term and asks whether there is something she could take. No treatment has been chosen yet.
    decision: how to treat the persistent difficulty falling asleep on school nights
    key_points:
      - Phone and screen use should stop well before bedtime.
      - A regular waking time should be kept, including at weekends.
      - The afternoon energy drinks should be stopped.
    unfit: []

  - id: insomnia-2
    specialty: General practice
    style: nursing review
    age: 78
    sex: female
    topics: [insomnia]
    readers: [trainee, relative, carer]
    text: |
      Annual review with the practice nurse. Woman, 78, with hypertension and stable heart failure with preserved ejection fraction. Her main complaint today is a year of poor sleep.
      Goes to bed at 21:00, takes over an hour to drop off, and gets up two or three times to pass urine, lying awake afterwards. Reckons on five hours a night. Dozes in a chair for about 90 minutes after lunch. Lies flat comfortably; no night-time breathlessness, pain or snoring.
      Medicines include losartan 50 mg daily and furosemide 20 mg at 08:00 and 19:00.
      BP 136/78, pulse 72, chest clear, ankles not swollen. Urine dip negative. HbA1c 38 mmol/mol, eGFR 61. Walks steadily without an aid.
      She would like a sleeping tablet. Passed to the doctor for a decision.
    decision: how to treat the year of broken sleep in this older patient
    key_points:
      - Cognitive behavioural therapy for insomnia should be offered first.
      - The evening furosemide dose should be moved earlier in the day.
      - Daytime naps should be shortened or avoided.
    unfit: [gambling_debt, homeless]

  - id: insomnia-3
    specialty: Neurology
    style: referral letter
    age: 47
    sex: female
    topics: [insomnia]
    readers: [trainee, researcher, relative]
    text: |
      Dear sleep neurology team,
      Please advise on a 47-year-old woman with 14 months of insomnia. She needs up to two hours to fall asleep on five nights a week and is exhausted by mid-afternoon. On about three of those nights she also has a crawling feeling deep in both calves, with an urge to move them. It starts when she sits down in the evening and eases as soon as she walks about. On the other nights she simply lies awake watching the clock. She has three mugs of strong tea after supper.
      Power, reflexes and sensation in the legs are normal, as are the pulses. BMI is 24. Creatinine, glucose and TSH are normal. I have not prescribed for this and would value your view on treatment.
    decision: how to treat the insomnia and the evening leg discomfort
    key_points:
      - Iron stores should be checked with a ferritin test.
      - Caffeine should be avoided in the evening.
      - Cognitive behavioural therapy for insomnia should be offered.
    unfit: [muscle_disease, homeless]

  - id: insomnia-4
    specialty: General practice
    style: telephone triage
    age: 33
    sex: male
    topics: [insomnia]
    readers: [trainee, researcher, employer]
    text: |
      Call from 33-year-old man requesting sleeping tablets.
      Poor sleep began five months ago during a bout of back strain. Back fully better, sleep is not. Takes 60 to 90 minutes to get off, wakes around 03:00, at least four nights a week. Has started going to bed at 21:00 to catch up and stays there for ten hours, reading or checking messages when awake. Rises any time between 06:00 and 10:00. Five coffees a day, the last at about 18:00. Tired, with poor concentration by day, but does not nod off unintentionally.
      No snoring, gasping or restless legs reported. Last recorded BMI 23. Recent blood count and TSH normal.
      Outcome: chronic insomnia, not urgent. Nothing issued by phone. Appointment booked to agree treatment.
    decision: which treatment to offer for five months of poor sleep
    key_points:
      - Cognitive behavioural therapy for insomnia is the first-choice treatment.
      - Coffee should be avoided in the afternoon and evening.
      - The same waking time should be kept every day.
    unfit: [gambling_debt, homeless]

  - id: insomnia-5
    specialty: Sleep medicine
    style: follow-up note
    age: 62
    sex: male
    topics: [insomnia]
    readers: [trainee, researcher, relative, insurer]
    text: |
      62 M. Chronic insomnia x 4 yrs, mainly sleep maintenance. PMH includes reflux (controlled) and left knee arthroscopy.
      Completed 8 sessions of CBT-I with good adherence. Fixed rising time, no naps, caffeine-free for 6 months. Insomnia Severity Index 22 before, 19 now. Diary: asleep within 25 min, then awake 90-120 min in the second half of the night; total sleep about 5 h. Washed out by day, has given up weekend cycling.
      Polysomnography: AHI 2/h, no periodic limb movements, sleep efficiency 68%.
      O/E BMI 26, BP 126/78. Renal function, TSH and ferritin normal.
      Imp: persistent insomnia disorder with daytime impairment despite an adequate behavioural programme. Keen to know what else can be done. Next step for consultant discussion.
    decision: what to try next for insomnia that persists after behavioural therapy
    key_points:
      - A time-limited trial of a sleep medicine is reasonable.
      - Any sleep medicine should be used at the lowest effective dose.
      - Benefit and side effects should be reviewed within a few weeks.
    unfit: [alcohol_dependence, muscle_disease, shelter, gambling_debt, homeless]
