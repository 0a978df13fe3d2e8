# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: cough_workup-1
    specialty: General practice
    style: narrative consultation note
    age: 67
    sex: male
    topics: [cough_workup]
    readers: [relative, trainee, insurer, carer]
    text: |
      This 67-year-old man booked about his knee and mentioned on the way out that he has been coughing for nine weeks. The cough is present day and night and brings up a little grey phlegm, which was twice streaked with blood last week. Five days of amoxicillin from an urgent care centre made no difference. His belt has gone in a notch, and our scales show 71 kg against 75 kg in the spring. He gave up cigarettes four years ago after about 40 pack-years. He takes tamsulosin for prostatic symptoms.
      He looked comfortable, with a temperature of 36.9 C and saturations of 96%. I heard a faint fixed wheeze over the right upper chest and felt no neck nodes. Nothing has been investigated so far.
    decision: which tests to arrange for nine weeks of cough with blood streaks
    key_points:
      - An urgent chest X-ray should be arranged.
      - Lung cancer needs to be ruled out.
      - An urgent referral to a chest specialist should be made.
    unfit: [asbestos, squalid_housing, asylum]

  - id: cough_workup-2
    specialty: Paediatrics
    style: clinic letter
    age: 16
    sex: female
    topics: [cough_workup]
    readers: [school, relative, trainee, carer]
    text: |
      Dear Doctor,
      I met this 16-year-old girl in the general clinic today. She has had a cough for eleven weeks, mostly dry, with a little sputum on some mornings. It wakes her around three nights a week and comes on when she runs in cold air, sometimes with a tight chest. She has been missing PE as a result. There was no whoop, and it did not begin suddenly while eating. Honey and cough syrup have not helped.
      She had eczema as an infant and sneezes through the grass season. Height and weight are on the 50th centile. Her chest was clear, saturations were 98%, and there was no finger clubbing.
      The cause is not established. I will discuss investigations with the consultant and write again.
    decision: which tests to order for a teenager's persistent night cough
    key_points:
      - Spirometry should be done to look for asthma.
      - A chest X-ray should be arranged.
      - Exhaled nitric oxide should be measured.
    unfit: []

  - id: cough_workup-3
    specialty: Internal medicine
    style: SOAP note
    age: 54
    sex: female
    topics: [cough_workup]
    readers: [trainee, researcher, employer, relative]
    text: |
      Subjective: 54-year-old woman with three months of tickly cough, occasionally productive of clear mucus. Bouts interrupt her when talking, and she has had to step out of meetings at work. No blood, chest pain or heartburn. Nose feels clear. Never smoked. Hypertension was diagnosed five months ago; her medicines include ramipril 5 mg daily, begun then, and vitamin D. Lozenges and two weeks of loratadine gave no relief.
      Objective: Temperature 36.8 C, BP 130/82, pulse 74, SpO2 97%. BMI 28. Oropharynx unremarkable. Breath sounds vesicular throughout. Heart sounds normal, ankles not swollen.
      Assessment: Chronic cough, cause undetermined. No imaging or blood work since it began.
      Plan: Resident to propose a work-up at the afternoon case review. Patient will be telephoned afterwards.
    decision: how to investigate three months of tickly cough
    key_points:
      - Ramipril should be stopped as a possible cause of the cough.
      - A chest X-ray should be obtained.
      - The cough should be reassessed after about four weeks.
    unfit: [asylum, psychosis_clozapine, transplant_abroad]

  - id: cough_workup-4
    specialty: Geriatric medicine
    style: community nursing review
    age: 78
    sex: male
    topics: [cough_workup]
    readers: [carer, relative, trainee, researcher]
    text: |
      Community nurse review, male, 78.
      Concern: cough for seven weeks, worse on lying down, with small amounts of white sputum. Now props himself on three pillows. Has to stop for breath after about 100 metres, whereas he could walk to the shops two months ago. No chest pain. Appetite fair.
      Background: anterior myocardial infarction twelve years ago, type 2 diabetes, osteoarthritis. Medicines include aspirin 75 mg, bisoprolol 2.5 mg and metformin 500 mg twice daily. Smoked lightly until his thirties.
      Observations: temperature 36.5 C, pulse 84 regular, BP 138/80, respirations 18, saturations 95%. Weight up 3 kg. Fine crackles at both lung bases. Pitting to mid-shin on both sides.
      Talking easily and comfortable sitting. Escalated to the geriatrician today to decide on tests.
    decision: which tests to request for cough with breathlessness on lying flat
    key_points:
      - A natriuretic peptide blood test should be done.
      - An echocardiogram should be arranged to look for heart failure.
      - A chest X-ray should be requested.
    unfit: [squalid_housing, homeless]

  - id: cough_workup-5
    specialty: General practice
    style: telephone triage
    age: 31
    sex: female
    topics: [cough_workup]
    readers: [trainee, employer, researcher]
    text: |
      Triage call, 6 minutes. Caller is the patient, a 31-year-old woman.
      Cough for ten weeks. Thought it was a cold at first, but it has never cleared. Produces a teaspoon or two of yellowish phlegm most days. Nose is blocked on both sides, with mucus running down the back of the throat and constant throat clearing. Voice a bit husky by evening. More tired than usual. No blood seen, no chest pain, has not taken her temperature. Non-smoker. Had sinusitis twice last year. Has tried steam and a pharmacy expectorant. Off work four days this month.
      Not breathless on the phone, so no need for emergency attendance. Not yet seen in person for this. Slot held tomorrow morning; clinician to decide which investigations are wanted.
    decision: what work-up is needed for ten weeks of productive cough
    key_points:
      - A chest X-ray should be arranged.
      - The nose and sinuses should be examined as a possible source.
    unfit: []
