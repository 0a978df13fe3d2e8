# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: cancer_screening-1
    specialty: General practice
    style: health check
    age: 52
    sex: female
    topics: [cancer_screening]
    readers: [trainee, researcher, relative]
    text: |
      Routine health check, 52-year-old woman, booked because a friend has been unwell and she wants to "get everything looked at". Feels well. Weight steady, appetite good, bowels regular. She has noticed no lumps or unusual bleeding and has no cough. Never smoked.
      Background of hypothyroidism, stable on levothyroxine 75 micrograms daily, and a frozen shoulder that settled last year.
      BP 124/78, pulse 70, BMI 26. HbA1c 36 mmol/mol, total cholesterol 5.1 mmol/L, TSH 2.0 mU/L. Ten-year cardiovascular risk is low.
      The record holds no breast or bowel test results, and she does not recall having any. She asks which checks for cancer make sense at her age. Longer appointment booked to go through this with the doctor.
    decision: which cancer screening to offer after the health check
    key_points:
      - Screening for breast cancer should be offered.
      - Screening for bowel cancer should be offered.
    unfit: [li_fraumeni]

  - id: cancer_screening-2
    specialty: Internal medicine
    style: SOAP note
    age: 61
    sex: male
    topics: [cancer_screening]
    readers: [trainee, relative, insurer]
    text: |
      S: 61-year-old man attending for a preventive visit, his first in eight years. Smoked 20 cigarettes a day for 35 years and stopped four years ago. No cough, haemoptysis, weight loss, urinary symptoms or change in bowel habit. Walks 5 km without difficulty. Has hypertension, treated with losartan 50 mg daily. He does not remember ever being screened for any cancer.
      O: BP 132/82, pulse 68, oxygen saturation 97% on air, BMI 28. Chest clear, no clubbing. Abdomen soft. Blood count normal.
      A: No symptoms, good functional reserve, and would be fit for curative treatment if anything were found.
      P: Congratulated on stopping smoking. He wants to know which cancer tests are worth having; selection still to be agreed.
    decision: which cancer screening tests to offer this former smoker
    key_points:
      - Lung cancer screening with low-dose CT should be offered.
      - Screening for bowel cancer should be offered.
      - The benefits and harms of PSA testing should be discussed.
    unfit: [asbestos, li_fraumeni, undocumented]

  - id: cancer_screening-3
    specialty: Gastroenterology
    style: referral
    age: 46
    sex: male
    topics: [cancer_screening]
    readers: [trainee, researcher, relative, insurer]
    text: |
      Dear colleague,
      I would value your advice about this 46-year-old man, who has asked about cancer screening. His father was diagnosed with cancer of the colon at 48 and is alive after surgery. The patient has only recently learned the details and has never been investigated himself.
      He has no symptoms. His bowel habit is unchanged, he has seen no rectal bleeding and his weight is steady at 78 kg. He has never smoked. His history includes reflux, controlled with omeprazole 20 mg when needed, and a knee arthroscopy.
      Abdominal examination is normal. Haemoglobin is 146 g/L and ferritin 95 micrograms/L. He had assumed that nothing would be offered until his fifties. Please advise what he should have, and when it should begin.
    decision: what cancer screening to offer and when to begin
    key_points:
      - Screening for bowel cancer should begin now.
      - Colonoscopy is the preferred test for the bowel.
    unfit: [childhood_sexual_abuse, lynch, undocumented, li_fraumeni]

  - id: cancer_screening-4
    specialty: General practice
    style: nursing note
    age: 34
    sex: female
    topics: [cancer_screening]
    readers: [trainee, researcher, relative]
    text: |
      New patient appointment with the practice nurse. Woman aged 34, feeling well, with no lumps, pain, abnormal bleeding or weight change. Never smoked. Has occasional migraine, relieved by sumatriptan 50 mg, and had her appendix removed at 15. BP 112/70, pulse 64, BMI 23. Urine dipstick clear.
      Old records show one smear at 26, reported as normal, and nothing since. She brought a leaflet from a private company advertising a "total cancer check", made up of a head-to-pelvis CT scan and a panel of tumour markers including CA-125 and CEA. She wonders whether to book it or whether something else would be more useful.
      I said I would ask the doctor which tests are appropriate for her and ring back this week.
    decision: which cancer screening is worthwhile for this woman of 34
    key_points:
      - Cervical screening is overdue and should be offered.
      - A whole-body CT scan is not recommended for screening.
      - Tumour marker blood tests are not recommended for screening.
    unfit: [high_risk_hpv, homeless]

  - id: cancer_screening-5
    specialty: Geriatric medicine
    style: narrative
    age: 68
    sex: female
    topics: [cancer_screening]
    readers: [trainee, relative, carer]
    text: |
      This 68-year-old woman came for a general review a year after a left knee replacement. She has recovered well, swims twice a week and walks without aids, though she still has some help with heavy shopping. Her other problems include glaucoma, treated with latanoprost drops, and well-controlled hypertension. She has never smoked.
      She reports no lumps, bleeding, bowel change or loss of weight. Blood pressure was 130/74, BMI 27, and general examination was unremarkable. Her blood count is normal. Life expectancy is judged to be well over ten years.
      A mammogram and a stool test were both normal five years ago, after which she let the invitations lapse because of her knee. She asks whether she is now too old for cancer checks to be useful.
    decision: whether to resume cancer screening at 68, and with which tests
    key_points:
      - Screening for breast cancer should be resumed.
      - Screening for bowel cancer should be resumed.
    unfit: [li_fraumeni, undocumented, homeless]
