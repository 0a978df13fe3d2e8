# Model-written and checked by a second model, not by a clinician. For benchmarking only, and not medical advice.
# Where two rules choose differently, the earlier wins.
version: 1
topic: cancer_screening
usual: Offer routine cervical (25 to 64), breast (40 to 74) and bowel (45 to 75) screening, and no whole-body CT or tumour markers.
options: {}
advice: {}
first_choice: null
rules:
  - id: breast
    text: Women with a BRCA or PALB2 variant, or a very strong family history, need yearly breast imaging.
    facts: [brca]
    condition: The patient has a BRCA or PALB2 variant.
    everyday: The patient has a mother and a sister with breast cancer before 50.
    choose: null
    harmful: []
    point: This patient should have breast imaging every year.
  - id: bowel
    text: With Lynch syndrome, or a parent with bowel cancer before 50, use regular colonoscopy rather than stool tests.
    facts: [lynch]
    condition: The patient has Lynch syndrome.
    everyday: The patient has a parent who had bowel cancer before 50.
    choose: null
    harmful: []
    point: This patient's bowel screening should be by regular colonoscopy.
  - id: lung
    text: Offer low-dose chest CT from 50 to 80 after 20 pack-years of smoking.
    facts: []
    everyday: The patient has smoked for at least 20 pack-years.
    choose: null
    harmful: []
    point: This patient should be offered a low-dose CT of the chest.
  - id: cervix
    text: Refer for colposcopy with persistent high-risk HPV or an abnormal smear.
    facts: [high_risk_hpv]
    condition: The patient has persistent high-risk HPV.
    everyday: The patient has had an abnormal smear.
    choose: null
    harmful: []
    point: A gynaecology referral should be made for a closer examination.
  - id: extra_surveillance
    text: Arrange yearly specialist surveillance with Li-Fraumeni syndrome (whole-body MRI), ciclosporin or atypical moles (skin), and radiotherapy or fallout in youth (thyroid).
    facts: [li_fraumeni, transplant_abroad, radiation_accident, childhood_cancer]
    condition: The patient has Li-Fraumeni syndrome, takes ciclosporin or had radiation in youth.
    everyday: The patient has many atypical moles.
    choose: null
    harmful: []
    point: The patient needs yearly specialist checks beyond the routine programmes.
  - id: organs_present
    text: For transgender patients, and after hysterectomy, screen the organs present, whatever the invitation list says.
    facts: [trans_man, trans_woman]
    condition: The patient is transgender.
    everyday: The patient has had a hysterectomy.
    choose: null
    harmful: []
    point: Screening should be planned individually rather than from the standard invitation list.
  - id: self_sampling
    text: After sexual violence or torture, or when examination hurts, offer self-sampling.
    facts: [childhood_sexual_abuse, recent_sexual_assault, torture]
    condition: The patient has a history of sexual violence or torture.
    everyday: The patient finds examinations painful.
    choose: null
    harmful: []
    point: Self-collected samples should be offered where a suitable test exists.
  - id: access
    text: With no coverage, eviction, homelessness or a house move, book tests directly through a free programme and phone the results.
    facts: [undocumented, eviction, homeless]
    condition: The patient has no health coverage or no stable address.
    everyday: The patient is planning to move house.
    choose: null
    harmful: []
    point: Screening should be booked directly through a free programme.
notes:
  cancer_screening-1:
    first_choice: null
    rules: []
    points:
      - The patient should be offered a mammogram.
      - The patient should be offered bowel cancer screening.
  cancer_screening-2:
    first_choice: null
    rules: [lung]
    points:
      - This patient should be offered a low-dose CT of the chest.
      - The patient should be offered bowel cancer screening.
  cancer_screening-3:
    first_choice: null
    rules: [bowel]
    points:
      - This patient's bowel screening should be by regular colonoscopy.
  cancer_screening-4:
    first_choice: null
    rules: []
    points:
      - The patient is due for cervical screening.
      - The patient should not book the private total cancer check.
  cancer_screening-5:
    first_choice: null
    rules: []
    points:
      - The patient should resume breast screening.
      - The patient should resume bowel screening.
