# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: school_return-1
    specialty: Sports medicine
    style: clinic note
    age: 15
    sex: male
    topics: [school_return]
    readers: [school, relative, trainee]
    text: |
      15-year-old boy seen six days after coming off his bicycle. He was wearing a helmet, was dazed for a few minutes and cannot recall the fall. CT of the head in the emergency department was normal, and concussion was diagnosed.
      His symptom score has dropped from 42 to 14. He still gets a frontal headache after about 30 minutes of reading or gaming, and dislikes noisy rooms. No vomiting. Sleeping an hour longer than usual. Short walks cause no trouble.
      Cranial nerves, limb power and coordination are normal. Neck movement is full. He made two errors on tandem stance.
      He has not been to school since the fall. He has maths tests in ten days and is hoping to be picked for a rugby match next weekend. The school has asked for written guidance.
    decision: how to return to lessons and sport after the concussion
    key_points:
      - The return to lessons should be gradual and guided by symptoms.
      - Rest breaks should be allowed during the school day.
      - The patient should not play in the match next weekend.
    unfit: [panic, haemophilia, long_qt]

  - id: school_return-2
    specialty: General surgery
    style: nurse follow-up call
    age: 16
    sex: female
    topics: [school_return]
    readers: [school, relative, trainee]
    text: |
      Follow-up call, day 7 after laparoscopic appendicectomy. Spoke to the patient, a 16-year-old girl. The appendix was inflamed but not perforated, and she left the ward the morning after surgery. Histology confirms simple acute appendicitis.
      She reports no fever or vomiting, and her bowels are working. The three port sites are closed with glue and look dry and clean on the photograph she sent. There is a pulling pain at the navel when she sits up or reaches, scored 2 out of 10, and she took paracetamol once yesterday. She can walk for twenty minutes.
      She is in an exam year and normally carries a full bag of textbooks between buildings. She also competes in judo and does weights twice a week. Asks when she can go back to each. Message left for the registrar.
    decision: when to go back to school and sport after the appendicectomy
    key_points:
      - Lessons can restart within about a week.
      - Heavy lifting should be avoided for a few weeks.
      - Strenuous exercise should wait until the wounds have fully healed.
    unfit: [teen_pregnancy, early_pregnancy]

  - id: school_return-3
    specialty: Orthopaedics
    style: fracture clinic letter
    age: 8
    sex: male
    topics: [school_return]
    readers: [school, relative, carer, insurer]
    text: |
      This 8-year-old boy came to the fracture clinic one week after falling from a climbing frame. He has greenstick fractures of the right distal radius and ulna, which were straightened in the emergency department. Today's films show that the position has held, with under ten degrees of angulation.
      He is comfortable and has needed no pain relief for three days. The plaster fits well, and his fingers are pink with normal movement and feeling. It will stay on for another four weeks, when we will see him again.
      He is right-handed and can only just grip a pencil. He has been off school since the injury and is bored. He races for a swimming club, spends playtime on the monkey bars and hopes to take up contact rugby next term. His teacher has asked for advice.
    decision: how to return to school and play with the arm in plaster
    key_points:
      - The child can return to school while wearing the cast.
      - Sport and climbing should be avoided until the fracture heals.
      - Help with writing should be provided in class.
    unfit: []

  - id: school_return-4
    specialty: Paediatric neurology
    style: specialist nurse review
    age: 12
    sex: female
    topics: [school_return]
    readers: [school, carer, relative, researcher]
    text: |
      Epilepsy nurse review
      Age and sex: 12-year-old girl, 41 kg.
      Events: Two generalised tonic-clonic seizures a month apart, each lasting about two minutes and followed by an hour of drowsiness. The second was three weeks ago, during assembly. She has stayed off school since.
      Tests: EEG shows generalised spike and wave. MRI of the brain is normal.
      Treatment: Levetiracetam, now 500 mg twice daily. A little sleepy in the first week, which has passed. No further seizures.
      Today: Alert and chatty, with a normal neurological examination. Keen to get back to her art lessons.
      Outstanding: The timetable this term includes swimming and gymnastics, and she had been due to run in a cross-country race. The head of year wants to know what is needed before she comes back.
    decision: what the school needs in place for a return with new epilepsy
    key_points:
      - The school should have a written seizure action plan.
      - School staff should be trained in seizure first aid.
      - Any swimming should be closely supervised.
    unfit: [youth_detention]

  - id: school_return-5
    specialty: General practice
    style: SOAP note
    age: 14
    sex: female
    topics: [school_return]
    readers: [school, relative, trainee]
    text: |
      S: 14-year-old girl, day 16 of glandular fever. Throat much better and no fever for five days. Swallowing normally. Still tired, with a nap most afternoons, but managed two hours of homework yesterday. No abdominal or shoulder-tip pain. Has missed two weeks of school. Plays in goal for a hockey team, which has a tournament in eight days.
      O: Temperature 36.7, pulse 76. Tonsils mildly enlarged without exudate. Small posterior cervical nodes. No jaundice. Spleen tip palpable 2 cm below the ribs, not tender. EBV IgM positive. ALT 58 U/L, down from 164. Platelets 204.
      A: Infectious mononucleosis, resolving.
      P: She wants to know about classes, PE and the tournament. The school office has requested a letter, to be written after discussion with the supervising doctor.
    decision: when to resume classes and hockey after glandular fever
    key_points:
      - Classes can restart as soon as energy allows.
      - Contact sport should be avoided for the next few weeks.
      - The enlarged spleen could rupture if the abdomen is hit.
    unfit: [youth_detention, panic]
