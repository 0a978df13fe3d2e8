# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: anaesthesia_plan-1
    specialty: Anaesthesia
    style: preoperative assessment
    age: 36
    sex: female
    topics: [anaesthesia_plan]
    readers: [trainee, researcher, relative]
    text: |
      Procedure: elective laparoscopic cholecystectomy for recurrent biliary colic, listed as a day case in three weeks.
      Patient: 36-year-old woman, 68 kg, BMI 25. Last attack of pain was a month ago, with no jaundice or fever. Climbs two flights of stairs without stopping. Gets travel sick on buses and boats. No reflux. No known allergies.
      Previous anaesthetics: wisdom teeth removed under general anaesthesia at 22, after which she vomited for a day and had to stay overnight. The same happened after an ankle operation at 29, when she was given morphine in recovery. She says this worries her more than the surgery.
      Observations: BP 118/72, pulse 70, saturation 99% on air. Haemoglobin 131 g/L. Ultrasound shows multiple stones and a normal duct.
      Anaesthetic plan: awaiting consultant review.
    decision: how to plan the anaesthetic for keyhole gallbladder surgery after previous vomiting
    key_points:
      - A general anaesthetic is needed for this operation.
      - At least two anti-sickness drugs should be given preventively.
      - Opioid painkillers should be kept to a minimum.
    unfit: [porphyria, anorexia]

  - id: anaesthesia_plan-2
    specialty: Orthopaedics
    style: referral letter
    age: 68
    sex: male
    topics: [anaesthesia_plan]
    readers: [trainee, relative, carer, insurer]
    text: |
      Dear anaesthetic colleague,
      I have listed this 68-year-old man for a right total knee replacement and would value your opinion beforehand. He has end-stage osteoarthritis with night pain, and injections no longer help. I expect a routine primary procedure lasting about 80 minutes.
      My concern is his chest. He has COPD with an FEV1 of 44% predicted, and his inhalers include tiotropium with olodaterol. He is breathless after 150 metres on the flat, and resting saturation is 93% on air. His last exacerbation was seven months ago. After a bowel operation six years ago he developed pneumonia and spent three days in high dependency.
      ECG shows sinus rhythm and echocardiography shows normal valves. Platelets are 260 x 10^9/L. He has never had back trouble. Which technique would you recommend?
    decision: which anaesthetic to use for a knee replacement with severe lung disease
    key_points:
      - A spinal anaesthetic is preferable to a general anaesthetic.
      - The usual inhalers should be continued on the day of surgery.
      - Oxygen levels should be monitored closely after the operation.
    unfit: [haemophilia, ptsd, stimulant_use, cannabis, alcohol_naltrexone, oestrogen_therapy, captivity, muscle_disease, porphyria]

  - id: anaesthesia_plan-3
    specialty: Anaesthesia
    style: chart shorthand
    age: 49
    sex: male
    topics: [anaesthesia_plan]
    readers: [trainee, researcher, relative, insurer]
    text: |
      High-risk clinic, notes review. 49 M for elective open mesh repair of 9 cm upper midline incisional hernia, est. 2.5 h. Surgeon needs full muscle relaxation. Hernia reducible, no obstructive symptoms.
      Wt 134 kg, BMI 42, collar 47 cm. Severe obstructive sleep apnoea (AHI 46/h), on CPAP 11 cmH2O about 6 h/night. HTN, meds incl. amlodipine 10 mg. NKDA. Walks 1 km on the flat, no chest pain.
      Old chart (laparotomy for perforated appendix, 5 yrs ago): two-handed mask ventilation, grade 3 view on direct laryngoscopy, tube passed at 3rd attempt. Desaturated to 84% in recovery.
      Latest obs: BP 138/86, HR 78, SpO2 95% RA. Hb 152 g/L, HbA1c 40 mmol/mol.
      Not yet seen in person. Technique and postoperative care to be agreed.
    decision: how to plan the anaesthetic and recovery for hernia repair with sleep apnoea
    key_points:
      - The team should prepare for a difficult intubation.
      - CPAP should be continued after the operation.
      - Opioid painkillers should be kept to a minimum.
    unfit: [captivity, oestrogen_therapy, stimulant_use, anorexia]

  - id: anaesthesia_plan-4
    specialty: Otolaryngology
    style: nursing pre-admission note
    age: 16
    sex: female
    topics: [anaesthesia_plan]
    readers: [trainee, relative, carer]
    text: |
      Pre-admission call about a 16-year-old girl booked for tonsillectomy next month. She has had eight episodes of tonsillitis in the past year, the latest five weeks ago, and is free of cough and cold symptoms now. No snoring or pauses in breathing.
      She has mild asthma, treated with beclometasone 100 micrograms twice daily and salbutamol about once a fortnight. It has never needed hospital care. Ibuprofen has not made her wheeze. No known allergies. Weight 56 kg. Wears a fixed brace on the upper teeth; none are loose.
      This will be her first operation. She does not mind needles, but asks whether she will be asleep throughout and whether she will feel sick or sore afterwards. Told that the anaesthetist will go through the plan once it is made.
    decision: how to plan the anaesthetic for a tonsillectomy in a teenager with asthma
    key_points:
      - A general anaesthetic is needed for this operation.
      - The usual asthma inhalers should be continued on the day of surgery.
      - Anti-sickness medicine should be given during the operation.
    unfit: []

  - id: anaesthesia_plan-5
    specialty: Geriatric medicine
    style: perioperative clinic narrative
    age: 79
    sex: female
    topics: [anaesthesia_plan]
    readers: [trainee, researcher, relative, carer]
    text: |
      A 79-year-old woman was seen four weeks ahead of a left reverse shoulder replacement for cuff tear arthropathy. She can no longer lift the arm to dress or wash her hair. The operation should take about two hours in the beach-chair position.
      She has had type 2 diabetes for fifteen years, with a current HbA1c of 57 mmol/mol (7.4%). Her medicines include metformin 500 mg twice daily and empagliflozin 10 mg each morning. She wears two hearing aids. After a hip replacement three years ago she was muddled for two nights, then recovered fully.
      She walks a kilometre without breathlessness. Blood pressure is 142/78, heart sounds are normal and the chest is clear. Haemoglobin is 126 g/L and eGFR 62. The anaesthetic and the instructions for her tablets are still to be decided.
    decision: how to plan the anaesthetic and diabetes care for a shoulder replacement
    key_points:
      - Empagliflozin should be paused before the operation.
      - Blood sugar should be checked regularly around the operation.
      - The patient should be watched for delirium after surgery.
    unfit: []
