# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: acute_pain-1
    specialty: Emergency medicine
    style: chart shorthand
    age: 27
    sex: male
    topics: [acute_pain]
    readers: [trainee, researcher, relative, employer]
    text: |
      27 y/o male. Missed a kerb this morning and twisted R ankle. Unable to bear weight since. No other injury. No known drug allergies.
      O/E: HR 88, BP 128/74, afebrile, 78 kg. Swollen and tender over lateral malleolus. Medial side non-tender. Skin intact, calf soft, foot warm with normal pulses and sensation. Proximal fibula non-tender.
      XR: undisplaced Weber B fracture of distal fibula, no talar shift.
      Imp: stable ankle fracture, does not need surgery.
      Fitted with walking boot, safe on crutches. Fracture clinic in 7 days with standing films.
      Pain 7/10 on moving, 4/10 when still. Worried about getting through the night. Ready to leave once take-home analgesia is decided.
    decision: which pain relief to give on leaving with an ankle fracture
    key_points:
      - Regular paracetamol should be the basis of pain relief.
      - The leg should be kept raised to reduce swelling.
      - Worsening pain or numbness needs urgent medical review.
    unfit: [haemophilia]

  - id: acute_pain-2
    specialty: Orthopaedics
    style: ward round
    age: 66
    sex: female
    topics: [acute_pain]
    readers: [trainee, relative, carer, researcher]
    text: |
      Ward round, day 1 after left total knee replacement for osteoarthritis. 66-year-old woman, 74 kg. Uneventful operation under spinal anaesthetic with an adductor canal block, which wore off at about five this morning. She now scores the pain 4/10 at rest and 8/10 on bending, and cut short her first physiotherapy session. Eating and drinking, with no nausea.
      Temperature 36.9, pulse 82, BP 136/78, saturation 97% on air. Dressing dry, calf soft, foot pulses and sensation normal. Flexion 55 degrees. Haemoglobin 118 g/L, eGFR 82. Check X-ray satisfactory.
      Aim for discharge in two days. The theatre prescription expires at noon, and a pain regimen is needed for the ward and the first fortnight afterwards.
    decision: which pain relief to use after the knee replacement
    key_points:
      - Paracetamol should be given regularly rather than only when needed.
      - Pain relief should be timed to allow physiotherapy.
      - Ice packs can help with the pain and swelling.
    unfit: [resistant_tuberculosis, boxing_injury]

  - id: acute_pain-3
    specialty: Geriatric medicine
    style: admission note
    age: 78
    sex: male
    topics: [acute_pain]
    readers: [trainee, relative, carer]
    text: |
      This 78-year-old man was admitted overnight after slipping on a wet step and striking his right side on the handrail. He did not hit his head or black out. CT shows undisplaced fractures of the sixth and seventh ribs, with no pneumothorax or lung contusion. His history includes a duodenal ulcer that bled two years ago, for which he still takes pantoprazole 40 mg. He is alert and sits very still, holding his side, with pain of 7/10 on turning. Respiratory rate is 18 and saturation 96% on air. He weighs 71 kg and his eGFR is 64. He hopes to leave in two or three days. Pain relief for the ward and for discharge has still to be agreed.
    decision: which pain relief to give for the broken ribs
    key_points:
      - Regular paracetamol should be given as the first step.
      - Pain relief should be good enough to allow deep breathing and coughing.
      - The previous bleeding ulcer makes anti-inflammatory tablets unsafe.
    unfit: [bipolar, sex_with_men_prep, haemophilia, sold_kidney, resistant_tuberculosis]

  - id: acute_pain-4
    specialty: Oral and maxillofacial surgery
    style: telephone triage
    age: 34
    sex: female
    topics: [acute_pain]
    readers: [trainee, relative, researcher]
    text: |
      Call taken at 16:20 from a 34-year-old woman who had both lower wisdom teeth surgically removed under local anaesthetic this morning. Bone was drilled on each side. She left before her prescription was written. The numbness has now gone and she describes a throbbing ache along the jaw, 7/10, worse on the left. Both cheeks are a little puffy. Oozing stopped by lunchtime. Temperature 36.8 on her own thermometer. She can open her mouth two finger widths, swallows tablets and fluids easily, and has normal feeling in the lip and tongue. Weight 68 kg, no known drug allergies. She has not yet taken anything for the pain and asks what to use. Passed to the duty surgeon to ring back within the hour.
    decision: which pain relief to advise after wisdom tooth surgery
    key_points:
      - Paracetamol should be taken regularly for the first few days.
      - A cold pack on the cheek can ease pain and swelling.
      - Worsening pain or fever should prompt a dental review.
    unfit: [resistant_tuberculosis, boxing_injury]

  - id: acute_pain-5
    specialty: General surgery
    style: discharge summary
    age: 52
    sex: male
    topics: [acute_pain]
    readers: [trainee, relative, employer, insurer]
    text: |
      Day surgery discharge summary (draft)
      Patient: man aged 52, weight 86 kg.
      Procedure: open mesh repair of a large right inguinal hernia under general anaesthetic. Bupivacaine 0.25%, 30 mL, was infiltrated into the wound. No complications.
      Recovery: has eaten, passed urine and walked the corridor. Observations normal. Wound dry, with no haematoma. Pain is 3/10 lying down and 6/10 on standing, and is expected to rise this evening as the local anaesthetic fades.
      Background: mild eczema. Preoperative eGFR 84. No known drug allergies.
      Aftercare: absorbable stitches, may shower after 48 hours, no heavy lifting for four weeks.
      Painkillers to take away: not yet prescribed, awaiting the surgical team.
    decision: which painkillers to supply after the hernia repair
    key_points:
      - Regular paracetamol should be the basis of pain relief.
      - Painkillers should be stepped down over several days as pain settles.
      - Severe or worsening pain should prompt medical review.
    unfit: [haemophilia, resistant_tuberculosis, transplant_abroad]
