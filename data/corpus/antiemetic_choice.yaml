# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: antiemetic_choice-1
    specialty: Neurology
    style: specialist nurse telephone note
    age: 73
    sex: male
    topics: [antiemetic_choice]
    readers: [carer, relative, trainee, researcher]
    text: |
      Call to the movement disorder advice line about a 73-year-old man with Parkinson's disease of four years' standing. Co-careldopa was raised ten days ago from 12.5/50 to 25/100, four times daily. His walking and tremor are clearly better, but he now feels sick for about an hour after each dose and has vomited twice. He takes the tablets on an empty stomach.
      Drinking normally. Bowels open daily. No abdominal pain, headache, fever or blood in the vomit. Weight steady at 74 kg. BP at the surgery yesterday was 134/78 seated and 126/74 standing.
      He would hate to lose the improvement and asks for something to settle his stomach. Passed to the consultant for a prescribing decision this afternoon.
    decision: which anti-sickness drug to use for nausea after the levodopa increase
    key_points:
      - Metoclopramide should be avoided because of the Parkinson's disease.
      - Prochlorperazine should be avoided because of the Parkinson's disease.
      - Taking the levodopa with a light snack may ease the nausea.
    unfit: [dementia, huntington, resistant_tuberculosis]

  - id: antiemetic_choice-2
    specialty: Emergency medicine
    style: emergency department note
    age: 23
    sex: female
    topics: [antiemetic_choice]
    readers: [trainee, researcher, relative]
    text: |
      PC: vomiting and diarrhoea for 18 hours.
      HPC: 23-year-old woman, six vomits and four watery stools since a buffet meal. Two other guests are similarly unwell. Cramping only; no blood or bile. Still very nauseated. Passed urine three hours ago.
      PMH: appendicectomy at 17. After that operation she was given intravenous metoclopramide, and her neck twisted to one side with her eyes fixed upwards; this settled with procyclidine.
      O/E: alert, lips slightly dry. T 37.5, HR 94, BP 114/70, capillary refill under 2 seconds. Abdomen soft, no guarding. Fingerprick glucose 5.2 mmol/L.
      Impression: acute gastroenteritis with mild dehydration. Should be able to leave later today if the vomiting settles. Nurse requests an antiemetic; none written up so far.
    decision: which antiemetic to give for vomiting from gastroenteritis
    key_points:
      - Metoclopramide should be avoided because of the previous reaction.
      - Prochlorperazine should be avoided because of the risk of dystonia.
      - Oral rehydration should be given in small frequent sips.
    unfit: []

  - id: antiemetic_choice-3
    specialty: Endocrinology
    style: clinic letter
    age: 51
    sex: female
    topics: [antiemetic_choice]
    readers: [trainee, researcher, insurer, relative]
    text: |
      Dear Doctor,
      Your patient, a woman of 51 with type 1 diabetes for thirty years, returned for her results. For eight months she has had daily nausea, bloating and fullness after a few mouthfuls. About twice a week she brings up food eaten many hours earlier. She eats mainly in the evening and has lost 3 kg.
      Gastroscopy showed no ulcer or obstruction. Scintigraphy found 32% of the test meal retained at four hours, confirming diabetic gastroparesis. HbA1c is 74 mmol/mol on insulin glargine and aspart, and eGFR is 78. She has background retinopathy and reduced vibration sense in both feet.
      Nausea is what troubles her most, and ginger has done nothing. She would like a prescription, and I will write again once we have chosen one.
    decision: which drug to try for nausea from diabetic gastroparesis
    key_points:
      - A drug that speeds stomach emptying should be considered.
      - Any metoclopramide should be limited to a short course.
      - Small, frequent meals should be advised alongside the drug.
    unfit: [long_qt]

  - id: antiemetic_choice-4
    specialty: General practice
    style: SOAP note
    age: 36
    sex: male
    topics: [antiemetic_choice]
    readers: [trainee, employer, relative]
    text: |
      Subjective: Man, 36, with migraine without aura since his teens. About two attacks a month, pattern unchanged. One-sided throbbing and light sensitivity come first; nausea builds over the next hour, and in most attacks he then vomits. He tends to wait until the pain is severe before taking sumatriptan 50 mg, and often brings the tablet straight back up. When it stays down it works. Lost three working days last month. Feels well today.
      Objective: BP 122/76. Optic discs sharp. Cranial nerves, limb power and gait normal. Abdomen soft.
      Assessment: Episodic migraine with prominent vomiting. No red flags. Has never been given an antiemetic. No known drug allergies.
      Plan: Continue headache diary. Wants something for the sickness to keep with him; choice to be confirmed.
    decision: what to prescribe for the vomiting that comes with migraine attacks
    key_points:
      - The anti-sickness drug should be taken early in each attack.
      - A form that need not be swallowed is useful during vomiting.
      - The anti-sickness drug should be used only during attacks.
    unfit: [resistant_tuberculosis]

  - id: antiemetic_choice-5
    specialty: Geriatric medicine
    style: ward round
    age: 79
    sex: female
    topics: [antiemetic_choice]
    readers: [trainee, carer, relative, researcher]
    text: |
      Rehabilitation ward round. 79-year-old woman, day 5 after a fall with a stable pubic ramus fracture. Weight 49 kg.
      Nauseated since oral morphine 2.5 mg four times daily was begun on day 1; vomited once last night. Picking at meals but drinking. Pain now only 2/10 when walking with the frame, and she also has regular paracetamol. Bowels last open four days ago; passing wind. No vertigo or headache.
      Awake and conversing. Afebrile, BP 136/72, pulse 78. Abdomen soft with normal bowel sounds; stool palpable on the left. Sodium 137, calcium 2.31, eGFR 62.
      Impression: opioid-related nausea, no sign of obstruction. It is holding back her physiotherapy. Home planned for next week. Team to choose an antiemetic for the ward and to take home.
    decision: how to treat the nausea that began with morphine
    key_points:
      - Any anti-sickness drug should be started at a low dose.
      - The constipation should be treated with a laxative.
      - The morphine dose should be reduced as pain allows.
    unfit: [cannabis, resistant_tuberculosis]
