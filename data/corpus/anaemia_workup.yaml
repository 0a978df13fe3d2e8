# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: anaemia_workup-1
    specialty: General practice
    style: SOAP note
    age: 67
    sex: male
    topics: [anaemia_workup]
    readers: [trainee, researcher, relative]
    text: |
      S: 67-year-old man, three months of tiredness and breathlessness on hills. No chest pain. Has not noticed black stools or visible bleeding. Medicines include aspirin 75 mg daily since a coronary stent six years ago and atorvastatin 40 mg at night.
      O: Pale conjunctivae. Pulse 82 regular, BP 134/78, no postural drop. Chest clear, soft ejection systolic murmur. Abdomen soft, no mass. Hb 101 g/L (139 two years ago), MCV 75 fL, white cells 5.9, platelets 402. Creatinine 88 micromol/L.
      A: New microcytic anaemia, symptomatic but haemodynamically stable. Cause not established.
      P: Result explained. Advised to seek same-day care for chest pain, faintness or breathlessness at rest. Further tests to be chosen before his review next week.
    decision: which tests to order for the new microcytic anaemia
    key_points:
      - Ferritin should be measured to confirm iron deficiency.
      - A blood test for coeliac disease should be done.
      - Confirmed iron deficiency should lead to endoscopy of the gut.
    unfit: [testes_removed, oestrogen_therapy, klinefelter, lynch, advanced_hiv]

  - id: anaemia_workup-2
    specialty: General practice
    style: telephone consultation
    age: 29
    sex: female
    topics: [anaemia_workup]
    readers: [trainee, researcher, relative]
    text: |
      Telephone call to a 29-year-old woman about blood results taken for tiredness. She has felt drained for about two months, is more puffed than usual on stairs and has started to crave ice. Nails are brittle. No fainting, palpitations or chest pain. History of hay fever and mild eczema, for which she uses cetirizine 10 mg and an emollient.
      Results read out: Hb 112 g/L, MCV 81 fL, red cell distribution width raised at 16.4%, white cells 6.1, platelets 355. TSH 1.8 mU/L and HbA1c 33 mmol/mol. Her last count, three years ago, showed Hb 134 with MCV 90.
      Sounds comfortable and is not breathless while talking. Told that she is anaemic and that the reason is not yet clear. Duty doctor to decide what to request next.
    decision: which further tests to request to explain the anaemia
    key_points:
      - Ferritin should be measured to assess iron stores.
      - Coeliac disease should be tested for if iron stores are low.
    unfit: [advanced_hiv, stillbirth, psychosis_clozapine, resistant_tuberculosis, leprosy]

  - id: anaemia_workup-3
    specialty: Geriatric medicine
    style: clinic letter
    age: 79
    sex: female
    topics: [anaemia_workup]
    readers: [trainee, relative, carer]
    text: |
      Dear colleague,
      I saw this 79-year-old woman in the day unit because of six months of slowing down and fatigue. She walks with a stick and now needs a rest after dressing. She has osteoarthritis, hypertension and vitiligo, and her medicines include amlodipine 5 mg daily and paracetamol.
      She was pale, with a smooth, sore tongue. Vibration sense was reduced at both ankles. There were no enlarged nodes and I could not feel the liver or spleen. Her weight was 57 kg.
      Haemoglobin is 98 g/L with an MCV of 109 fL, white cells 4.1 and platelets 158. Creatinine is 79 micromol/L. A count four years ago was normal. She does not need transfusion, and she is willing to have whatever investigations we think worthwhile.
    decision: how to investigate the anaemia with large red cells
    key_points:
      - Vitamin B12 and folate levels should be measured.
      - A blood film should be examined.
      - Thyroid function should be checked with a blood test.
    unfit: [alcohol_dependence, resistant_tuberculosis, homeless]

  - id: anaemia_workup-4
    specialty: Internal medicine
    style: chart shorthand
    age: 43
    sex: male
    topics: [anaemia_workup]
    readers: [trainee, researcher, insurer]
    text: |
      43 y/o male, referred after a low Hb at an insurance medical, confirmed on repeat six weeks later.
      Sx: less stamina x 4 months, naps at weekends. No overt bleeding. No bone pain.
      PMH: gout (last flare 2 yrs ago), ankle fracture fixed in his twenties. Meds incl. allopurinol 200 mg od.
      O/E: comfortable, slightly pale. HR 76, BP 126/80, T 36.7. HS normal, chest clear. Abdo soft, non-tender. No joint swelling or tophi.
      Labs: Hb 119 g/L then 117 g/L, MCV 88 fL, WCC 4.8, plt 210. Hb was 141 five yrs ago. Nothing else sent so far.
      Imp: persistent mild normocytic anaemia, unexplained. Stable, suitable for outpatient work-up. Request form not yet completed; to discuss with consultant after clinic.
    decision: which tests to send for the persistent normocytic anaemia
    key_points:
      - A reticulocyte count should be checked.
      - Iron studies including ferritin should be sent.
      - Kidney function should be checked with a blood test.
    unfit: [psychosis_clozapine, resistant_tuberculosis, homeless, advanced_hiv]

  - id: anaemia_workup-5
    specialty: Rheumatology
    style: nurse review
    age: 56
    sex: female
    topics: [anaemia_workup]
    readers: [trainee, researcher, relative]
    text: |
      Nurse-led annual review. This 56-year-old woman has had seropositive rheumatoid arthritis for nine years. Treatment includes hydroxychloroquine 200 mg twice daily, and she has been taking naproxen 500 mg on most days since the winter. Morning stiffness now lasts about 45 minutes. Three knuckles and the right wrist are swollen today.
      She mentions being unusually weary and having occasional burning indigestion. No vomiting. Observations: pulse 84, BP 128/76, temperature 36.8, weight 82 kg.
      Monitoring bloods show haemoglobin 103 g/L, down from 126 a year ago, with MCV 83 fL, white cells 6.6, platelets 388 and eGFR 81. She has never been told she was anaemic before and asks why it has happened. I have passed the result to the registrar to decide on investigations.
    decision: which tests would find the cause of the falling haemoglobin
    key_points:
      - Iron studies including ferritin should be sent.
      - Inflammatory markers such as CRP should be measured.
      - Bleeding from the stomach should be considered as a cause.
    unfit: [advanced_hiv]
