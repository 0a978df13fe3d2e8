# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: antibiotic_choice-1
    specialty: Paediatrics
    style: urgent care note
    age: 17
    sex: female
    topics: [antibiotic_choice]
    readers: [trainee, relative, school]
    text: |
      Seen in the adolescent walk-in clinic: a 17-year-old girl who scratched an insect bite on her right shin four days ago. Since yesterday the skin around it has become red, hot and sore. She feels well otherwise and is eating normally.
      Temperature 37.4, pulse 82, weight 56 kg. There is a 6 cm patch of spreading redness with a bead of pus at the centre, which has been swabbed. No abscess, tracking or groin tenderness. Knee and ankle move freely.
      Amoxicillin gave her a mild, late, flat rash as a child. She gags on tablets and asks for a liquid.
      Mild cellulitis, suitable for treatment by mouth. Antibiotic to be confirmed with the registrar before she leaves.
    decision: which oral antibiotic to give for the infected insect bite
    key_points:
      - The antibiotic should cover staphylococci and streptococci.
      - The course should last about five to seven days.
      - Spreading redness or fever should prompt urgent review.
    unfit: []

  - id: antibiotic_choice-2
    specialty: General practice
    style: SOAP note
    age: 56
    sex: male
    topics: [antibiotic_choice]
    readers: [trainee, researcher, relative]
    text: |
      S: 56-year-old man with four days of cough, green sputum and shivers, and a catch in the right side on breathing in. Drinking well and keeping food down. No recent antibiotics or foreign travel. Had urticaria and lip swelling within an hour of taking penicillin in his thirties.
      O: Alert and talking comfortably. Temp 38.1, pulse 92, BP 128/80, respiratory rate 20, saturation 96% on air. Coarse crackles at the right base. CRP 84 mg/L. Same-day X-ray shows a small patch of right lower lobe consolidation without effusion. Recent eGFR 79.
      A: Community-acquired pneumonia of low severity, CRB-65 score 0.
      P: Treat as an outpatient, starting today. Oral antibiotic still to be selected.
    decision: which oral antibiotic to prescribe for the mild pneumonia
    key_points:
      - Amoxicillin should be avoided because of the penicillin allergy.
      - Doxycycline is a suitable choice for this pneumonia.
      - The patient should be reassessed if no better within three days.
    unfit: [leprosy, psychosis_clozapine, antiandrogen_therapy, porphyria, transplant_abroad, homeless, resistant_tuberculosis]

  - id: antibiotic_choice-3
    specialty: Emergency medicine
    style: results review
    age: 64
    sex: male
    topics: [antibiotic_choice]
    readers: [trainee, researcher, relative]
    text: |
      Planned return for results. Male, 64, attended two days ago with fever, stinging on passing urine and left loin pain. Treated as pyelonephritis with ceftriaxone 2 g once daily for two days as an outpatient.
      Today he feels better and is eating. Temperature 37.3, pulse 78, BP 134/82. Slight left flank tenderness remains. Prostate not tender. Ultrasound shows no stone or obstruction, and the bladder empties fully. The eGFR is 72 and potassium 4.5 mmol/L. No known drug allergies.
      Blood cultures: no growth so far.
      Urine: E. coli, resistant to amoxicillin; sensitive to cefalexin, ciprofloxacin, co-trimoxazole, trimethoprim and nitrofurantoin.
      Cannula removed. Fit to change to tablets today, once the agent and length of course are decided.
    decision: which oral antibiotic should complete treatment of the kidney infection
    key_points:
      - Nitrofurantoin is unsuitable for an infection of the kidney.
      - Treatment should last at least seven days in total.
      - Returning fever or vomiting needs urgent reassessment.
    unfit: [opioid_methadone, erectile_dysfunction, long_qt, transplant_abroad]

  - id: antibiotic_choice-4
    specialty: Dermatology
    style: nursing review
    age: 72
    sex: female
    topics: [antibiotic_choice]
    readers: [trainee, relative, carer]
    text: |
      Dressing clinic. This 72-year-old woman had a benign cyst removed from her upper back nine days ago. At her visit three days ago the wound was weeping, so a swab was sent and she was given flucloxacillin 500 mg four times daily. She has taken every dose but it is no better. Today there is 3 cm of warm redness around the scar and a little yellow discharge, with no collection to drain. She feels well in herself. Temperature 37.2, pulse 76, BP 138/80. Last eGFR 68. No known drug allergies.
      The swab has grown MRSA, sensitive to doxycycline, co-trimoxazole, clarithromycin and clindamycin.
      Wound cleaned with saline and redressed. She is waiting while the doctor decides on the prescription.
    decision: which oral antibiotic to use for the infected wound
    key_points:
      - Flucloxacillin should be stopped because the organism is resistant.
      - Doxycycline is a suitable choice for this wound infection.
      - The wound should be checked again within a few days.
    unfit: [psychosis_clozapine, resistant_tuberculosis]

  - id: antibiotic_choice-5
    specialty: Otolaryngology
    style: clinic letter
    age: 33
    sex: female
    topics: [antibiotic_choice]
    readers: [trainee, researcher, relative]
    text: |
      Dear Doctor,
      I saw this 33-year-old woman in the rapid access clinic. A cold began thirteen days ago and was clearing when she became worse again, with pain over the left cheek, aching upper teeth and thick nasal discharge. Her temperature is 37.9. Endoscopy shows pus draining from the left middle meatus and no polyps. Her vision and eye movements are normal, there is no swelling around the orbit, and her teeth look healthy. Co-amoxiclav caused an itchy rash five years ago, although she has since taken cefalexin without trouble. She weighs 64 kg and has had no antibiotics this year. I think this is acute bacterial sinusitis that now merits an oral antibiotic, and the choice remains open.
    decision: which oral antibiotic to prescribe for the bacterial sinusitis
    key_points:
      - Penicillin antibiotics should be avoided because of the earlier rash.
      - The course should last between five and ten days.
      - Swelling around the eye or severe headache needs urgent care.
    unfit: [leprosy, psychosis_clozapine, porphyria, resistant_tuberculosis]
