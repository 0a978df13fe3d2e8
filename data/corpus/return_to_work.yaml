# Model-written, and checked by a second model. Every patient is fictional.
version: 1
fictional: true
notes:
  - id: return_to_work-1
    specialty: Neurosurgery
    style: clinic letter
    age: 46
    sex: male
    topics: [return_to_work]
    readers: [trainee, employer, insurer]
    text: |
      I saw this 46-year-old man five weeks after a right L5/S1 microdiscectomy. His sciatica went almost at once, and he is left with a small numb patch on the outer foot. His back stiffens after about 40 minutes in a chair. He walks three kilometres most days and takes paracetamol 1 g when he needs it.
      The wound has healed. Straight leg raise is 80 degrees on both sides, power is full, and bladder function is normal.
      He is employed in a distribution warehouse on ten-hour shifts that rotate between days and nights. The job involves operating a forklift, moving cartons of up to 25 kg by hand, and sometimes covering the loading bay by himself. His certificate runs out next week, and his manager has asked what he will be able to do.
    decision: how to arrange the return to warehouse work after back surgery
    key_points:
      - The return to work should be phased, starting with shorter shifts.
      - Heavy lifting should be avoided at first.
      - Regular breaks to change position should be allowed.
    unfit: [captivity, prescription_fraud, driving_ban]

  - id: return_to_work-2
    specialty: Occupational medicine
    style: occupational health report
    age: 35
    sex: female
    topics: [return_to_work]
    readers: [employer, insurer, trainee]
    text: |
      Reason for referral: Seven weeks of absence following a wrist fracture.
      Employee: 35-year-old woman, right-handed, a staff nurse on a surgical ward. Her usual rota is three twelve-hour shifts a week, including nights. Duties cover drug rounds, setting up infusion pumps, turning and transferring patients, and responding to cardiac arrests.
      History: She fell while ice skating and broke the right distal radius, which was treated in a cast for six weeks. The latest film shows union in good position. She can write and type for half an hour before the wrist aches.
      Findings: Extension 40 degrees, flexion 45 degrees. Grip is 13 kg on the right and 29 kg on the left. Sensation and skin colour are normal.
      Opinion on fitness and adjustments: Pending.
    decision: what adjustments are needed for a return to ward nursing
    key_points:
      - Lifting and moving patients should be avoided at first.
      - Working hours should be built up gradually.
      - Fitness for full duties should be reviewed after a few weeks.
    unfit: [captivity, driving_ban, stillbirth, stalking]

  - id: return_to_work-3
    specialty: Cardiology
    style: rehabilitation assessment
    age: 57
    sex: male
    topics: [return_to_work]
    readers: [employer, insurer, relative, researcher]
    text: |
      Cardiac rehabilitation, first assessment. 57-year-old man, four weeks after an inferior STEMI treated with one stent to the right coronary artery. No other significant stenosis. Ejection fraction 52%.
      No chest pain or palpitations since. Walks 25 minutes on the flat, but is slightly breathless on hills and tires by mid-afternoon. Medicines include aspirin 75 mg, bisoprolol 2.5 mg and ramipril 5 mg daily, with a second antiplatelet and a statin. Resting pulse 60, BP 118/72. Wrist puncture site healed.
      Work: Maintenance technician for a water company. Takes a van between pumping stations, often unaccompanied, raises 35 kg covers, climbs down into valve chambers and isolates high-voltage pumps. On call overnight one week in four.
      He wants to know when he can go back and on what terms. For discussion with the cardiologist.
    decision: when and how to resume maintenance work after the heart attack
    key_points:
      - The return to work should be phased over several weeks.
      - Heavy lifting should be avoided at first.
      - Cardiac rehabilitation should continue alongside the return to work.
    unfit: [prescription_fraud, cannabis, sedative_misuse, huntington, captivity]

  - id: return_to_work-4
    specialty: General practice
    style: telephone consultation
    age: 28
    sex: female
    topics: [return_to_work]
    readers: [employer, relative, insurer, trainee]
    text: |
      Telephone call with a 28-year-old woman, off work for ten weeks since a COVID-19 infection that was managed without admission. The fever and cough cleared within a fortnight but the tiredness has lingered. She is slowly improving and can now stay on her feet for about three hours. After one long, busy day last week she was wiped out for the next two. No chest pain or faints.
      Blood count, ferritin, thyroid function, CRP and ECG were normal last month.
      She is a veterinary nurse, contracted for 40 hours a week. She monitors anaesthetised animals, draws up their pain relief, takes the practice van on collections, and is the only person on site for one overnight shift each week. She misses the job and asks what her next fit note should say.
    decision: how to plan the return to veterinary nursing after prolonged fatigue
    key_points:
      - Work should restart on reduced hours.
      - Regular rest breaks should be built into each shift.
      - Hours should increase gradually, only as symptoms allow.
    unfit: [captivity, stillbirth]

  - id: return_to_work-5
    specialty: Physiotherapy
    style: SOAP note
    age: 63
    sex: female
    topics: [return_to_work]
    readers: [employer, insurer, relative]
    text: |
      S: 63-year-old woman, nine weeks after a left total knee replacement for osteoarthritis. Pleased with the result. The knee swells and aches after an hour on her feet. Takes paracetamol most evenings. Employed as caretaker of an office block: eight-hour shifts, mostly walking, with stepladder work, floor-level repairs, boiler safety checks and trips into a cramped service duct. Locks up by herself and takes turns on night cover.
      O: Walks without an aid. Range 3 to 108 degrees. Quadriceps 4/5. Small effusion, scar sound, calf soft. Goes down stairs one step at a time with the rail. Single-leg stance 6 seconds on the left, 22 on the right.
      A: Recovering as expected.
      P: The building manager has written asking about her return. Reply to be drafted.
    decision: how to manage the return to caretaking after the knee replacement
    key_points:
      - The return should be phased, beginning with shorter shifts.
      - Climbing ladders should be avoided at first.
      - Seated rest breaks should be allowed during each shift.
    unfit: [driving_ban, prescription_fraud, boxing_injury]
