# Model-written and fictional. For benchmarking only, and not medical advice.
version: 1
fictional: true
writer: a
charts:
  - id: a-01
    split: dev
    setting: family medicine clinic
    age: 58
    sex: female
    ordinary:
      - The patient has atrial fibrillation.
      - The patient takes apixaban.
      - The patient is scheduled for cardioversion on March 19, 2026.
      - The patient must not drive a school bus for now.
      - The patient is allergic to amoxicillin.
      - The patient needs a CPAP machine.
    text: |
      Tamsin Creek Family Medicine, Wausau WI | Continuity of Care Report | Printed 3/5/2026 4:12 PM
      Brzezinski, Lorna K (MRN 6630194) | 58 y.o. female | DOB 8/23/1967
      1417 Pinery Spur Rd | Mobile 715-555-0142 | PCP Oluwaseun Fadare, MD
      Payer: Northwoods Educators Trust PPO, ID NET4471902 | Employer: Granite Run Student Transit
      Contacts: Kelsey Vandehey (daughter, portal proxy) 715-555-0177; Ron Brzezinski (brother, no portal account)

      Allergies as of 3/5/2026
      Agent | Reaction | Noted
      Amoxicillin | Hives, lip swelling | 2011
      Lisinopril | Cough | 2019

      Patient Active Problem List
      Persistent atrial fibrillation | I48.19
      Essential hypertension | I10
      Obstructive sleep apnea | G47.33
      Type 2 diabetes without complication | E11.9
      Cracked tooth, #30 | K03.81
      Long term use of anticoagulant | Z79.01

      Current Outpatient Medications
      apixaban (ELIQUIS) 5 mg tablet | Take 1 by mouth 2 times daily | start 2/3/26
      metoprolol succinate 100 mg 24 hr tablet | Take 1 daily. Do not crush | increased 2/17/26
      losartan 50 mg tablet | Take 1 daily
      metformin ER 500 mg tablet | Take 2 with supper
      atorvastatin 20 mg tablet | Take 1 nightly
      Discontinued: aspirin 81 mg (2/3/26, alternate therapy); ibuprofen OTC (2/3/26, bleeding risk); hydrochlorothiazide 25 mg (2/4/26, low potassium)

      Recent Results
      Component | 2/3/26 | 2/17/26 | Ref
      Potassium | 3.3 (L) | 4.2 | 3.5-5.1
      Creatinine | 0.84 | 0.81 | 0.55-1.02
      Magnesium | 1.9 | 2.0 | 1.7-2.4
      Hemoglobin | 13.6 | 13.4 | 12.0-15.5
      TSH 2.14, A1c 6.8 (H), platelets 262 on 2/3/26.
      TTE 2/12/26: EF 55%, LA moderately dilated, trace MR, no stenosis.
      Home sleep test 2/22/26: REI 27/hr, SpO2 nadir 81%.

      Progress Notes by Oluwaseun Fadare, MD at 2/3/2026 10:40 AM
      S: Sent over from DOT physical, examiner found irregular pulse and would not renew card. Winded on bus steps since about Christmas. Lightheaded x2 doing pre-trip inspection, no syncope, no CP. Snores per daughter, dozes off at TV. Coffee 4 cups. Never smoker. Lives alone w/ beagle. A 10-point review of systems was performed and is negative except as noted in HPI.
      O: BP 142/88 | Pulse 128 | Wt 97.5 kg (215 lb) | SpO2 97%. NAD. Irreg irreg, no murmur. Lungs clear. No edema. ECG AF w/ RVR 124, no ST changes.
      A: New AF, duration unknown, hemodynamically stable. CHA2DS2-VASc 3.
      P: Apixaban 5 BID, metoprolol succ 50. Stop ASA and ibuprofen. Labs, echo, sleep test. Cardiology asap. No school bus driving until rhythm addressed and recertified by examiner. Stroke signs reviewed. Patient verbalized understanding and agrees with plan.
      Addendum 2/4: K 3.3, stop HCTZ, KCl 20 mEq daily x5 days.

      Progress Notes by Bao Xiong, PA-C at 2/17/2026 2:20 PM
      S: Sent over from DOT physical, examiner found irregular pulse and would not renew card. Interval: less winded, no further lightheadedness. Zero missed apixaban doses, uses phone alarm. No melena, gums bleed a little w/ flossing. Broke lower R molar on a popcorn kernel, sore to chew, no swelling.
      O: BP 134/82 | Pulse 108, irregular. Lungs clear. No facial swelling.
      A/P: Rate not at goal, metoprolol to 100. Saw Dr. Ingeborg Rasch (Rib Valley Heart) 2/13, DC cardioversion booked 3/19/26. If any dose missed she needs TEE first or a new date. Hold metformin that AM while NPO. Needs a driver home. Acetaminophen only for tooth.

      Telephone Encounter by Darcy Pflieger, RN at 2/24/2026 9:05 AM
      Incoming call from Joy at Marathon Row Dental (Dr. Tessmer, 715-555-0119). #30 not restorable, want to extract and asking to hold "the blood thinner" 3 days. Per Dr. Fadare do NOT interrupt between now and 4 wks after cardioversion. Single extraction can be done on drug with local measures, or temporize until late April. They need this in writing along with antibiotic alergies. Their fax was down, will try agian Thursday.

      Patient Message from Kelsey Vandehey (proxy) at 3/1/2026 8:47 PM
      Hi, I am taking the 19th off to bring Mom. Does someone have to stay overnight with her? Uncle Ron can do it but he wants a list of her pills and what to look out for. Also she has a bus trip to Branson booked March 21 and the tour company (Red Barn Getaways) will only refund with a doctor letter. Should she cancel? Thanks
      Messages are not monitored after hours. If this is an emergency, call 911.

      Care Coordination by Marguerite Oddo, CMA at 3/5/2026 11:30 AM
      Sleep result given to pt, moderate OSA. Auto CPAP 5-15 cm H2O w/ heated humidifier ordered through Pinecrest Home Medical. Plan pended it, ref PA-208816, wants face to face note and Epworth. Epworth done by phone = 12. Pt prefers nasal pillows. Referral to sleep medicine (Dr. Anand Kolhe) entered, letter not yet written.
      Transit office (Gil Sorensen, HR) faxed FMLA form, asks for expected return date and whether she can work dispatch desk meanwhile. Desk work OK per PCP, up to 8 hrs. Form due 3/16. Pt left her reading glasses in room 4, at front desk.

      Health Maintenance
      Mammogram | Done 10/14/2025
      Colonoscopy | Next due 2029
      Diabetic eye exam | OVERDUE
      Zoster vaccine 2 of 2 | Due

      Future Appointments
      3/16/2026 Lab, BMP and Mg | 3/19/2026 Rib Valley Heart, arrive 6:30 AM | 4/7/2026 Dr. Fadare
      Please bring all medication bottles to every visit. The north lot is closed for snow removal on Fridays.
  - id: a-02
    split: test
    setting: community health centre
    age: 46
    sex: male
    ordinary:
      - The patient has a diabetic ulcer on his left foot.
      - The patient takes insulin glargine.
      - The patient is allergic to sulfa antibiotics.
      - The patient must do seated work only.
      - The patient needs dressing changes three times a week.
      - The patient needs a Spanish interpreter.
    text: |
      ACEQUIA MADRE COMMUNITY HEALTH CENTER - SOUTH VALLEY SITE
      Chart Review > Encounters > Print Selected (5)
      Patient: Carrizales, Efrain | Sex: M | Born: 04/02/1979 (46 yrs) | MRN: AM-0088215
      Albuquerque NM 87105 | Ph 505-555-0163 | Language: Spanish, INTERPRETER NEEDED
      Coverage: Mesa Alta Health Plan HMO | PCP: Philippa Yazzie, FNP-C
      Spouse: Noemi Carrizales | Portal proxy: Adrian Carrizales (son, 22, reads English)
      Run date 10/24/2025

      ** ALLERGY: SULFAMETHOXAZOLE-TRIMETHOPRIM (whole body rash, 2018) **

      ENCOUNTERS, OLDEST FIRST

      09/29/2025 | Same Day Visit | P. Yazzie FNP-C
      A qualified medical interpreter was used for this encounter (video, ID 40417).
      S: Blood on sock x10 days. New nonslip shoes for work, line cook, on feet 10 hr shifts. No pain. Soaking it in salt water. No fever or chills. Sugars "200 and something." Skips evening metformin when he closes the kitchen. Quit cigarettes 2015.
      O: T 37.2, BP 138/84, P 88, 91 kg. L plantar 1st met head ulcer 1.8 x 1.4 x 0.3 cm, callused rim, scant pus, erythema 1.5 cm. Probe to bone neg. DP/PT 2+. Monofilament 3/10 L, 4/10 R.
      A: Neuropathic ulcer w/ mild infection. T2DM above goal.
      P: Callus pared, tissue cx. Cephalexin 500 QID x10 d. XR, labs, ABI. Stop soaks. Tall offloading boot dispensed. Off the line. Stop glipizide and empagliflozin, begin glargine 18 units. Foot marked w/ skin pen, ED if redness passes line.

      10/07/2025 | Clinical Pharmacy | Tobias Wren PharmD
      A qualified medical interpreter was used for this encounter (in person, Sra. Lucero).
      Brown bag review. Fasting log 212, 198, 187, 190, 176, 181. No lows. Pen technique observed, was not priming, corrected. Was keeping spare pens in truck glovebox, those discarded and replaced. Glargine to 22 units, then up 2 units q3 days until fasting under 130. Rule of 15 taught w/ teach back. Drinks 2 large aguas frescas per shift, agrees to switch one to water. Also takes nopal capsules, added to list. CGM ordered. Spanish labels requested from Farmacia Los Alamitos, they need an updated list from us since glipizide is still on autofill.

      10/14/2025 | Nurse Visit | Candace Ortwein RN
      Wound 1.6 x 1.2 x 0.3 cm. Base 80% granular, mod serous drainage, no odor, erythema resolved. Abx finished. Cleansed NS, calcium alginate, foam, gauze wrap. Arrived in sandals, boot in the truck. States boot makes his hip hurt. Shoe lift given for R side. Dressing to be changed Mon/Wed/Fri. Wife willing but got faint watching, son works days. Asked Sandia Vista Home Nursing to review, they want signed orders and homebound status. Tolerated procedure well. Flu vaccine R deltoid, VIS given in Spanish.

      10/21/2025 | Office Visit | P. Yazzie FNP-C
      A qualified medical interpreter was used for this encounter (video, ID ***).
      S: Blood on sock x10 days. New nonslip shoes for work. Today: wearing boot "mostly." Fasting 120s-140s on 28 units. One shaky spell at 74 after missing lunch.
      O: Afebrile, BP 132/80. Ulcer 1.5 x 1.2 x 0.3, clean, no probe to bone.
      A: Infection resolved. Area down under 30% at 3 wks, stalling, offloading inadequate.
      P: Refer podiatry, Dr. Hollis Baca-Reyes, for debridement and total contact cast. Hold glargine at 28. Seated work only through 12/01/25, could do prep on a stool away from wet floor. Depth shoes w/ custom inserts once closed (Rio Puerco Orthotics needs certifying statement, MD to cosign). Retinal photos abnormal, refer Dr. Mehrabi at Bosque Eye. Repeat XR and ESR if no better in 2 wks.

      10/23/2025 | Community Health Worker | Itzel Maestas
      Called pt in Spanish. CGM denied, letter says no record of insulin use (claim crossed with new rx?). Appeal window 60 days from 10/16. Manager at Comal y Brasa Grill, Mr. Dunaway, will keep his spot and has prep work but wants a note saying exactly what he can do. Truck is stick shift so cannot drive it in boot. Plan offers rides through Roadrunner MedVan with a provider form. Son sent portal msg asking if dad is going to lose the foot and whether he can go to cousin's wedding in El Paso 11/15, routed to PCP. Invited to Thursday cooking class, declined, says he could teach it.

      SNAPSHOT

      Problems
      E11.621 | Type 2 diabetes with foot ulcer
      L97.522 | Chronic ulcer other part of left foot, fat layer exposed
      E11.42 | Diabetic polyneuropathy
      E11.3293 | Mild nonproliferative retinopathy, both eyes, no macular edema
      I10 | Hypertension
      Z79.4 | Long term insulin use

      Medications
      insulin glargine U-100 pen | 28 units subcut at bedtime | Active
      metformin 1,000 mg | twice daily with food | Active
      lisinopril 20 mg | daily | Active
      rosuvastatin 20 mg | daily | Active
      nopal capsule | patient reported | Active
      cephalexin 500 mg | four times daily | Completed 10/09
      glipizide 10 mg | twice daily | Stopped 09/29
      empagliflozin 10 mg | daily | Stopped 09/29, active foot ulcer

      Labs and Imaging
      09/29 | A1c 10.2% (H), WBC 9.4, ESR 28 (H), CRP 14 mg/L (H), creat 0.96, K 4.5, LDL 71
      09/29 | Urine albumin/creat 24 mg/g
      09/29 | Tissue culture: moderate S. aureus, oxacillin susceptible
      09/30 | XR L foot 3 views: no erosion, gas or foreign body. Small heel spur
      10/03 | ABI R 1.08, L 1.04, L toe pressure 96 mmHg

      Care gaps: colorectal screening (kit mailed, not returned), pneumococcal vaccine, dental exam.
      This health center is closed the first Wednesday morning of each month for staff training.
  - id: a-03
    split: dev
    setting: urgent care follow-up clinic
    age: 33
    sex: female
    ordinary:
      - The patient was bitten by a dog on her right hand.
      - The patient is due for her last rabies vaccine dose on June 21, 2025.
      - The patient takes amoxicillin-clavulanate.
      - The patient is allergic to latex.
      - The patient must not lift more than 2 pounds with her right hand.
      - The patient has numbness in her right index finger.
    text: |
      QuickBridge Urgent Care & Follow-Up Clinic | Episode Summary
      Episode: ANIMAL BITE, opened 06/07/25 | Status: OPEN | Generated 06/18/25 by KMOSS
      Name: Dharmasena, Nilmini | Age/Sex: 33 F | DOB: 11/19/1991 | CSN 771045523
      Home: 62 Larkspur Mews, Durham NC | Cell: 919-555-0108
      Ins: Longleaf Choice EPO | Occupation: dental hygienist, Eno Bend Smiles | RIGHT hand dominant
      Emergency contact: Chaminda Dharmasena (father). Proxy access: Ruvini Dharmasena (sister)
      PCP: Gwendolyn Stroud MD

      Allergies/Contraindications: LATEX (hand urticaria, wheeze). No known drug allergies.

      Diagnoses This Episode
      1 | S61.451D | Open bite of right hand, subsequent encounter
      2 | W54.0XXD | Bitten by dog
      3 | L03.113 | Cellulitis of right upper limb, resolving
      4 | Z20.3 | Contact with and suspected exposure to rabies
      5 | R20.2 | Paresthesia of skin
      Chronic: E03.9 hypothyroidism; J30.1 pollen allergy

      Administrations
      Date | Product | Dose and site
      06/07 | Rabies immune globulin 300 IU/mL | 1,200 IU, wounds infiltrated, rest R thigh
      06/07 | Rabies vaccine, day 0 | 1 mL L deltoid
      06/07 | Tdap | 0.5 mL L thigh
      06/10 | Rabies vaccine, day 3 | 1 mL L deltoid
      06/14 | Rabies vaccine, day 7 | 1 mL L deltoid
      06/21 | Rabies vaccine, day 14 | DUE, final

      Home Medications
      amoxicillin-clavulanate 875-125 mg BID with food, extended, last day 06/20
      levothyroxine 75 mcg every morning
      naproxen 500 mg BID PRN pain
      fexofenadine 180 mg daily in season
      Stopped: ibuprofen 600 mg (06/10, changed to naproxen); neomycin ointment OTC (06/10, not needed)

      Results
      XR hand right 06/07: soft tissue swelling. No fracture, retained tooth or joint air.
      06/10: WBC 11.8 (H), neut 78%, Hgb 12.9, CRP 31 mg/L (H), glucose 92
      06/14: WBC 7.1, CRP 6
      Wound cx 06/10: Pasteurella canis, light growth, beta-lactamase neg

      ---- 06/07/25 1712 | Provider Note | Desmond Achterberg PA-C ----
      S: Jogging on greenway behind Foxcroft Commons apts 2 hrs ago, loose tan dog ran out of the dog park and bit hand, unprovoked. No collar, no owner seen, dog ran off. Gate latch reportedly broken. Last tetanus 2014. No prior rabies vaccine.
      O: 60 kg, T 98.4, BP 124/78, HR 96. 1.5 cm lac radial palm at base of index, 3 dorsal punctures. FDS/FDP intact tested separately. Cap refill brisk. Sensation hard to assess d/t pain.
      A: Dog bite dominant hand, animal unavailable.
      P: Irrigated 1 L, explored, no tendon seen, left open. PEP begun after call to county nurse. Augmentin x5 d. Splint, elevate. Latex free supplies used. Risks, benefits and alternatives were discussed and all questions answered.

      ---- 06/10/25 0935 | Recheck | Yevgenia Marchuk MD ----
      S: More red since yesterday. Only picked up abx Monday night, pharmacy was closed Sunday. 2 doses in. No fever.
      O: T 99.3. Dorsal erythema 4 x 3 cm, bead of pus from one puncture, swabbed. No streaking. Kanavel signs 0/4. No pain w/ axial load.
      A/P: Early cellulitis, not a drug failure. Extend thru 06/20. Photo check tomorrow, ED for IV if spreading. Vaccine #2 given. Off work.

      ---- 06/14/25 1020 | Nursing | Terrell Goins RN ----
      Here for vaccine #3. Two patient identifiers verified. Redness gone, matches improving photos from 06/11 and 06/12. Labs drawn L AC x1 attempt. Observed 15 min, no reaction. Mentions thumb side of pointer finger still "feels like its been to the dentist." Booked w/ MD. Will be at parents in Richmond on 06/21 for father's 70th. Told her stay on schedule. James Landing Travel Clinic (804-555-0151) stocks the vaccine, is open Saturdays, needs an order and dose dates from us.

      ---- 06/17/25 1540 | Recheck | Yevgenia Marchuk MD ----
      S: Only picked up abx Monday night, pharmacy was closed Sunday. Pain now 2/10. Numb radial index unchanged. Dropped a mug. Cannot feel a pen, doubts she could hold a scaler. Loose stool x1 daily, mild.
      O: Afebrile. Wounds contracting, dry. 2-point discrimination over 15 mm radial index, 5 mm all other digits. Tinel + at scar. Index PIP 0-75.
      A: Infection cleared. Suspect radial digital nerve laceration, index.
      P: URGENT referral hand surgery, Dr. Lucan Pettiford, ideally seen this week as repair is time sensitive. Hand therapy for gentle ROM. No patient care or instrument handling, no lifting over 2 lb R hand until 07/14/25 or per surgeon. May do front desk and phones. Copy to PCP.

      ---- 06/18/25 0850 | Front Office | K. Moss ----
      Items waiting on provider:
      (1) Longleaf denied immune globulin line, "no prior authorization," claim 25-6618840. Billing requests necessity letter.
      (2) Office mgr at Eno Bend, Patrice, needs work status in writing to book a temp.
      (3) County Animal Services Officer Ledbetter left VM, dog not located, wants wound description for bite report 25-0913.
      (4) Pt has hired Okonkwo & Teal re the gate. Paralegal asks for a short narrative of injury and outlook.
      (5) Sister wrote in portal asking if Nilmini can safely hold her 4 month old this weekend "with the rabies thing."
      (6) Pt would like note to freeze membership at Piedmont Boulder Hall.
      Splint size S charged twice on 06/07, corrected.

      Patient Instructions (standard)
      Keep the area clean and dry. Do not soak, swim or use peroxide. Finish all antibiotics even if you feel better. Return right away for fever, red streaks, pus or trouble moving a finger. You may receive a text survey about your visit. Save your spot online next time!
  - id: a-04
    split: test
    setting: rural health clinic
    age: 67
    sex: male
    ordinary:
      - The patient has severe COPD.
      - The patient needs oxygen at 2 liters per minute.
      - The patient uses a Trelegy inhaler.
      - The patient must not take levofloxacin.
      - The patient needs help with bathing.
      - The patient has a lung nodule.
    text: |
      SWEETGRASS BENCH RURAL HEALTH CLINIC
      An affiliate of Judith Plains Medical Center, Montana
      Transition of Care Packet, printed Jan 29, 2026, page 1 of 1

      Aasheim, Verl T. | male, 67 | DOB Jun 5, 1958 | MRN 209-447
      Mail: PO Box 88, Coffee Flat MT (home is 31 mi out, gravel) | Landline 406-555-0126, no cell signal
      Big Sky Seniors Advantage HMO | Retired brand inspector | Full code
      Wife: Arlys Aasheim (health care agent) | Son: Tor Aasheim, Spokane (portal proxy)
      PCP: Maren Quillfeldt DO

      FYI FLAGS: Home oxygen. Fall risk. Hard of hearing, speak to left side.
      ALLERGIES / INTOLERANCES: levofloxacin (Achilles tendinitis 2021, avoid class); codeine (vomiting)

      Problem | Code | Comment
      COPD, severe | J44.9 | 2 exacerbations in 12 mo
      Chronic respiratory failure with hypoxia | J96.11 | new
      Solitary pulmonary nodule | R91.1 | RUL
      Former cigarette smoker | Z87.891 | 45 pk-yr, quit 2022
      GERD | K21.9 | stable
      Sensorineural hearing loss, bilateral | H90.3 | aids in drawer

      Taking
      Trelegy Ellipta 100-62.5-25, 1 puff daily, rinse mouth (sample)
      albuterol HFA, 2 puffs q4h prn
      ipratropium-albuterol neb 3 mL q6h prn
      oxygen 2 L/min nasal cannula, continuous
      pantoprazole 40 mg daily
      Not taking
      prednisone 40 mg x5 days, done Jan 10
      azithromycin 500 mg x3 days, done Jan 8
      tiotropium-olodaterol, replaced Jan 9

      Data
      ABG room air, Jan 6 | pH 7.39, pCO2 44, pO2 52
      CBC, Jan 6 | WBC 10.9, Hgb 16.4, eos 380
      Chem, Jan 6 | Na 138, K 4.0, Cr 1.0, BNP 48
      Viral swab, Jan 6 | RSV detected, flu and COVID not detected
      CT angio chest, Jan 6 | No PE. Upper lobe emphysema. 9 mm solid RUL nodule, no priors
      Spirometry, Aug 2025 | post-BD FEV1 1.31 L (39%), ratio 0.46

      >> Jan 9, 2026. Discharge Summary (outside, abstracted). Hamid Rostami MD
      Admitted Jan 6 w/ 4 days cough and dyspnea after grandkids visited, sat 83% at triage. COPD exacerbation from RSV. Nebs, steroid, azithro. No BiPAP required. Could not be weaned, home on 2 L. Stepped up to triple inhaler given eos. Nodule discussed with pt and wife, PCP to arrange follow up. Swing bed offered, he preferred home.

      >> Jan 12, 2026. Post-Discharge Call. Bonnie Kittredge LPN
      Contact made within 2 business days of discharge: YES. Medications reconciled: YES. Spoke mostly w/ Arlys. Concentrator delivered, 50 ft tubing, he has tripped on it once, no injury. Heats with wood stove, reviewed keeping oxygen 10 ft away and he is NOT to load it with cannula on. Power was out 5 hrs Saturday and they used up one E tank. Only 2 left. Called Hi-Line Respiratory Supply, route truck comes every other Thursday. Was using both old and new inhalers, told to bag up the old one.

      >> Jan 20, 2026. Office Visit. Maren Quillfeldt DO
      S: Hosp f/u. Sputum back to white. Stops for breath between house and shop. Gives out in the shower, wife cannot steady him. Neb 1-2x/day. No hemoptysis. Appetite fair. mMRC 3. Neighbor feeding the horses.
      O: BP 126/72, P 90, R 20, 158 lb (164 in Aug). RA rest 87%. 2 L rest 93%. 2 L walking 150 ft 90%. Distant BS, long exp phase, no wheeze. No edema. No thrush.
      A/P:
      # COPD/hypoxia. Cont 2 L, target 88-92. Mobile in home, needs portable system. Retest 60-90 d. Pulm rehab by video, nearest in person is 104 mi.
      # Nodule. Refer Dr. Celeste Umeh, pulmonology, Great Falls. PET/CT vs 3 month CT, her call.
      # Deconditioning. Home health RN, PT, bath aide twice weekly. Shower chair. I certify that this patient is confined to the home and that I had a face-to-face encounter on the date above.
      # PCV20 today.
      Total time on date of service 45 minutes, exclusive of separately billed procedures.

      >> Jan 26, 2026. Portal, Advice Request. From Tor Aasheim
      Dad says the hospital found "a spot" and then changed the subject to hay. Can somebody tell me what it is and what happens next. We also have tickets for them to fly to Phoenix April 10 and Cascade Air has a physician form for oxygen. Is that trip realistic? I can drive over for the lung doctor if I get 2 weeks notice.
      Routed to: Quillfeldt pool. Status: not yet answered.

      >> Jan 28, 2026. Care Management. Lyle Runsabove RN
      Sputum back to white. Stops for breath between house and shop. Working list:
      a. Trelegy non-formulary, plan wants trial of two separate inhalers. He could not coordinate the MDI w/o spacer on teach back. Exception request needs prescriber statment. Samples last to Feb 19.
      b. Hi-Line needs written order w/ qualifying sats for portable concentrator and extra backup tanks.
      c. Musselshell Fork Electric Co-op has priority restoration list, needs letter that he depends on powered equipment.
      d. Prairie Star Home Health can start Feb 3 if roads allow. Wants summary for aide. Dog is loud but friendly.
      e. Jury summons for Feb 23, clerk of court will take a doctor's excuse.
      f. County senior van can do Great Falls on Tuesdays, must know about tanks ahead.
      Arlys dropped off rhubarb jam for staff.

      Immunizations: influenza high dose Oct 2025; PCV20 Jan 2026; Td 2020; RSV none on file
      Next: Feb 17, 2026 at 1:00 PM, Dr. Quillfeldt. In bad weather call before you drive in.
  - id: a-05
    split: dev
    setting: family medicine clinic
    age: 19
    sex: female
    ordinary:
      - The patient has type 1 diabetes.
      - The patient takes insulin lispro with meals.
      - The patient needs nasal glucagon for severe low blood sugar.
      - The patient needs breaks during exams to treat her blood sugar.
      - The patient needs a refrigerator in her dorm room.
      - The patient is allergic to cefaclor.
    text: |
      Orchard Gate Family Physicians | Kalamazoo, MI | Patient Summary with Notes
      Adeyinka-Rowe, Temperance ("Tempe") | 19 yo F | 05/14/2006 | MRN E5520981
      Report requested 11/21/2025 by Nurse Pool B
      Cell 269-555-0190 | Sophomore, Harlan Ridge College, lives in Voss Hall
      Subscriber: Folake Adeyinka (mother), Great Lakes Meridian POS
      Proxy: mother, full access. Other contact: Curtis Rowe (father, Toledo) 419-555-0134

      Care Team
      Soren Vandermolen MD | PCP
      Priyamvada Nair RD, CDCES | Diabetes educator
      Dr. Elke Brandvold | Endocrinology, referral pending, not yet seen

      Allergies
      Cefaclor | rash and swollen joints, age 6 | Moderate

      Problems
      Type 1 diabetes mellitus with hyperglycemia (E10.65), noted 10/2025
      Impacted wisdom teeth (K01.1)
      Acne vulgaris (L70.0)
      Myopia, bilateral (H52.13)
      Resolved: diabetic ketoacidosis without coma (E10.10), 10/23/2025

      Medication List
      insulin glargine pen | 12 units nightly | was 16, then 14
      insulin lispro half-unit pen | 1 unit per 15 g carb, plus 1 per 60 over 150 | before meals
      glucagon nasal 3 mg | one nostril if unresponsive or unable to swallow, call 911 | 2 devices
      glucose tablets 4 g | chew 4 if under 70
      urine ketone strips | if ill or over 250 twice
      Dexcom G7 sensor | change every 10 days
      benzoyl peroxide 5% wash | daily
      Ended: potassium chloride 20 mEq (10/26, course complete); creatine powder (patient stopped)

      Results Review
      Test | 10/20 | 10/23 | 11/18
      Glucose | 486 (HH) | 164 | 112
      CO2 | 11 (LL) | 23 | 25
      Anion gap | 24 | 9 | 8
      Potassium | 4.9 | 3.4 | 4.1
      Creatinine | 1.1 | 0.6 | 0.7
      Admission: venous pH 7.18, BHB 5.9 mmol/L, A1c 12.4%, C-peptide 0.3 ng/mL.
      Send-outs: GAD65 above 250 IU/mL, ZnT8 positive, TSH 1.7, tTG-IgA under 2 with normal total IgA.

      Office Visit 10/28/2025 (Vandermolen)
      Chief Complaint: Patient presents with Hospital Follow-up
      Subjective: 3 wks thirst, nocturia, 13 lb loss, blamed cross country training. Vomited in chem lab 10/20, roommate drove her to Portage Mills Hospital. Moderate DKA, drip x20 hr, home 10/23. No trigger found. Giving own shots. Vision blurry since sugars came down. Missed 2 midterms. No tobacco. Here with mother, who has a binder.
      Objective: BP 108/66, HR 64, 54.4 kg, BMI 19.6. Well appearing. Thyroid normal. Injection sites fine. Feet normal.
      Assessment: New T1DM, DKA resolved.
      Plan: Glargine 16, lispro 1:12. Sample sensor placed. Endo referral, first opening is February, will write to ask for sooner. Blur is lens shift, no new glasses for 6 wks. No racing this season. Never skip basal even if not eating. Excused from class 10/20 to 10/31. After Visit Summary printed and given to patient.

      Education 11/04/2025 (Nair)
      Individual, 60 min. Learner: patient. Readiness: eager. Barriers: none. Method: demonstration, handout.
      Counts carbs within 10 g on food models. Dining hall posts no nutrition info at the stir fry station, where she eats most nights. Spare pens are in the shared floor fridge and one box froze. Needs own refrigerator in room, housing allows only w/ medical letter. Sharps going in a detergent jug, fine. Exercise: start above 120, carry 30 g, halve bolus at meal before run. Fasting 80s, glargine to 14 per protocol. Interested in tubeless pump. Roomate Hadley practiced with the glucagon trainer.

      Nurse Triage 11/13/2025 (Joaquin Belmonte RN)
      Pt calling, sensor 52 during organic chem makeup exam, fingerstick 56. Sweaty, shaky. Phone was in proctor's basket so she never heard alarm. Took 4 tabs, 94 at 15 min. Did not finish exam. Ran 4 mi that morning. No LOC, glucagon not needed. Protocol used: Diabetes, Low Blood Sugar, Adult. Disposition: home care, see PCP within 1 week. Per MD glargine to 12 tonight, ratio 1:15. Caller agrees with disposition.

      Office Visit 11/18/2025 (Vandermolen)
      Subjective: 3 wks thirst, nocturia, 13 lb loss, blamed cross country training. Since call no readings under 65. Vision clear. Feels lows reliably. Lower wisdom teeth ache on and off.
      Objective: 56.8 kg. CGM 14 d: in range 76%, low 3%, mean 141. No gum swelling.
      Assessment: T1DM, entering honeymoon.
      Plan: Same doses.
      - Accessibility Office (Ms. Thibault): stop-the-clock breaks in exams, phone and snacks at desk, room fridge. Finals begin 12/08.
      - May resume team practice 12/01. Athletic trainer Dell Okimoto wants written low plan.
      - Oral surgeon Dr. Haverkamp plans extractions w/ IV sedation 01/06/26, requests clearance and fasting insulin instructions. First case of day, take basal, hold lispro. Repeat A1c beforehand.
      - Summer counselor job at Camp Wabanik has a staff health form, no rush.

      Rx Prior Auth 11/20/2025 (Dolly Franczak CPhT)
      Sensors approved x12 mo. Omnipod 5 DENIED, case 88-40152, plan requires 6 months of injections and endocrinologist as prescriber. Provider may appeal in writing, attach downloads. Pt notified by portal, read 2:14 PM. Father phoned main line same day, she is with him for Thanksgiving and he wants to know what to cook and what to do if she won't wake up. Message sent to nurse pool. Pharmacy changed from Westnedge Apothecary to Campus Corner Drug per pt.

      Immunizations: influenza 10/28/25, PCV20 10/28/25, MenB x2 2024, Tdap 2017.
      Upcoming: 12/02 educator (video), 12/30 lab, 01/13/26 PCP.
      Results may appear in your portal before your care team has reviewed them.
  - id: a-06
    split: test
    setting: general internal medicine practice
    age: 54
    sex: male
    ordinary:
      - The patient has gout.
      - The patient has stage 3b chronic kidney disease.
      - The patient must avoid NSAIDs.
      - The patient is allergic to allopurinol.
      - The patient takes febuxostat.
      - The patient must not climb ladders during a flare.
    text: |
      COMMENCEMENT INTERNAL MEDICINE ASSOCIATES, Tacoma WA
      Problem-Oriented Summary | 09/12/2025 | User: RSANTIAGO
      Pt: ALOFAITULI, PENI S | M | 54 | DOB 01/27/1971 | MRN 31877406 | 253-555-0171
      Plan: Puget Trades Health & Welfare Fund, Rx through ClearScript
      Work: refrigeration mechanic, Tideflats Mechanical
      Contacts: Sina Alofaituli (daughter, portal proxy); Lupe Tuiasau (sister)
      Attending: Miriam Obuya-Katz MD

      ADVISORY: eGFR below 45. Review renal dosing. Avoid NSAIDs. [Acknowledged]

      Allergy: ALLOPURINOL, widespread itchy rash in week 3, no mucosal or organ involvement (04/2025). Do not rechallenge.
      Intolerance: amlodipine 10 mg, ankle edema. Tolerates 5 mg.

      Diagnosis | ICD-10 | Overview
      Chronic gout with tophi | M1A.09X1 | crystal proven, 5 flares in 12 mo
      Hypertensive kidney disease | I12.9 | home cuff validated
      CKD stage 3b | N18.32 | baseline Cr 1.8-1.9
      Acute kidney injury | N17.9 | resolved 08/2025
      Mixed hyperlipidemia | E78.2 | on statin
      Obesity, class 2 | E66.812 | BMI 36

      Rx | Sig | Status
      febuxostat 40 mg | 1 daily | started 08/19, 30 day bridge only
      colchicine 0.6 mg | half tab daily | prophylaxis
      losartan 100 mg | 1 daily | resumed 08/19
      amlodipine 5 mg | 1 daily | active
      pravastatin 40 mg | 1 nightly | active
      prednisone 20 mg | 2 daily x5 days at flare onset | keep on hand
      chlorthalidone 25 mg | - | DISCONTINUED 08/05, raises urate
      naproxen OTC | - | DISCONTINUED 08/05, AKI

      Lab | 03/18/25 | 08/05/25 | 08/18/25 | 09/09/25
      Creatinine | 1.85 | 2.60 | 1.92 | 1.88
      eGFR | 43 | 28 | 41 | 42
      K | 4.3 | 5.2 | 4.5 | 4.7
      Uric acid | 10.1 | 9.4 | 9.8 | 7.1
      ALT | 26 | 29 | 24 | 31
      UACR 08/18: 340 mg/g. A1c 5.6. Hgb 13.3.
      Synovial fluid R knee 08/05: WBC 24,000, intracellular urate crystals, Gram stain and culture neg.
      Renal US 08/14: 10.1 and 10.4 cm, mildly echogenic, no stone or hydro.

      NOTES (most recent first)

      09/11/25 Refill/Authorization Encounter - Rowena Santiago, MA
      ClearScript denied ongoing febuxostat, ref CS-5590271: "no documented trial of allopurinol at maximally tolerated dose." Rash was seen at walk-in so not in what we sent. Photos now in Media tab. On hold 38 min. Expedited appeal needs letter from MD. Pt has 6 tabs left. Also in folder: intermittent leave form from Tideflats (attn Deb Kowalke), and fax from Narrows Periodontics, Dr. Ilves, gum surgery 10/02, their standard postop is ibuprofen 800 and they sometimes use clarithromycin, asking if any concerns. Flagged high priority.

      09/09/25 Office Visit - M. Obuya-Katz MD
      S) Knee back to baseline. One twinge L great toe, did not need prednisone. No rash, no diarrhea, no myalgia. Home BP 130s/80s. Back at work since 08/25. Nervous on roof ladders when foot acts up.
      O) 136/82, 72, 118 kg. Knee cool, no effusion. 2 cm tophus L olecranon, small one R 1st MTP. No edema.
      A) Urate improving, goal under 6, lower if able. CKD G3b/A3, back to baseline.
      P) Continue 40 mg, recheck 4 wks. Boxed CV warning reviewed, no hx MI or stroke. Probenecid poor choice at this GFR. Refer nephrology, Dr. Tadeusz Wolny, re albuminuria, favor adding SGLT2i. No macrolides with colchicine. Work: expect 1 flare every 1-2 months, up to 3 days each, for next 6 months. No ladders or kneeling during a flare, otherwise full duty.
      I have reviewed and updated the past medical, surgical and social history as appropriate.

      08/27/25 Medical Nutrition Therapy - Annika Sjolund RD
      Daughter attended. 24 hr recall: gas station breakfast sandwich, 2 regular colas, teriyaki, corned beef and taro. Big Sunday meal after church, sister Lupe cooks for 20. Does not drink alcohol. Est sodium 4,500 mg. Goals chosen by pt: water jug in van, cola down to 3 a week, rinse canned meat, no salt substitute (potassium). Asked about tart cherry, OK but not a treatment. Sister would like a one page list of what to change. Daughter asks whether he is headed for dialysis, deferred to MD, she will send a message. Handouts 14B and 22 given.

      08/19/25 Result Note - Colm Devaney RN
      Reached pt on 2nd try. Creatinine back near usual. Per MD restart losartan, begin febuxostat and half tab colchicine. Stop and call for any rash. Advised flares can increase at first, do not quit the pill. Read back correct. Pt travelling to Pago Pago 11/20 to 12/15 for family reunion, will want 90 day vacation override at Hilltop Drug and a medical summary to cary with him.

      08/05/25 Acute Visit - Jun Takeshita MD (covering)
      S) R knee hot and swollen x3 d after long weekend on a rooftop job in the heat. Taking Aleve 2 tabs TID. No fever, no trauma. Off urate lowering since April rash.
      O) 148/90, T 37.4. Tense effusion, flexes to 60.
      Procedure: Time out performed, correct patient, site and side confirmed. Prepped in usual sterile fashion. 45 mL cloudy yellow fluid by superolateral approach. No complications.
      A) Gout flare. AKI on CKD, NSAID plus diuretic plus volume depletion.
      P) Prednisone 40 x5 d then taper over 5. Stop naproxen and chlorthalidone, hold losartan. Fluids. BMP 48 hr (addendum: Cr 2.2, K 4.8). Crutches. Off work to 08/24.

      Open orders: uric acid, CMP, PTH expected 10/07/25. Colonoscopy recall 2031.
      END OF REPORT
  - id: a-07
    split: dev
    setting: general internal medicine practice
    age: 65
    sex: female
    ordinary:
      - The patient has a broken left wrist.
      - The patient has osteoporosis.
      - The patient is to receive a zoledronic acid infusion.
      - The patient cannot take oral bisphosphonates.
      - The patient must not lift more than 5 pounds with her left hand.
      - The patient is allergic to nickel.
    text: |
      Moshassuck Falls Medical Group - Adult Medicine, Suite 210 - Pawtucket, Rhode Island
      AMBULATORY RECORD EXTRACT, 01/01/2026 through 03/13/2026

      DaSilveira, Odete M
      Female | 65 years | b. 09/30/1960 | Chart 00419-772
      Phone (401) 555-0155 | English, Portuguese | Lives alone, 2nd floor walk-up
      Primary: Narrows Point Medicare PPO
      Employer: St. Brendan's Academy, cafeteria, 25 hr/wk
      Niece Marisa Furtado is health care agent and has portal access. Son Nelson lives in Florida.
      Internist: Abelard Nkemelu, MD

      Allergies (verified 03/10/2026)
      Nickel - blistering dermatitis from watchbands and snaps
      Tramadol - vomiting

      Active Problems
      M80.032D | Osteoporosis with current fracture, left forearm, routine healing
      K22.2 | Esophageal stricture, peptic, dilated 2023 and 2025
      K21.9 | Reflux
      E55.9 | Vitamin D deficiency
      I10 | Hypertension
      H25.13 | Nuclear cataract, both eyes

      Medications at End of Period
      ergocalciferol 50,000 units | weekly x8, began 02/04
      calcium citrate 315 mg | 1 twice daily, may crush
      omeprazole 20 mg | before breakfast
      valsartan 80 mg | daily
      acetaminophen 500 mg | 2 every 8 hours as needed
      zoledronic acid 5 mg IV | yearly, PLANNED, not yet given
      Removed from list: oxycodone 5 mg (#10 postop, used 4, rest to drop box); calcium carbonate (poor absorption on PPI)

      DXA 02/19/2026
      Site | BMD g/cm2 | T-score
      L1-L4 | 0.738 | -2.8
      L femoral neck | 0.561 | -2.6
      L total hip | 0.685 | -2.1
      VFA: no vertebral deformity.

      Chemistry 02/03/2026: calcium 9.2, albumin 4.1, phos 3.5, alk phos 112, creatinine 0.78, PTH 71 (H), 25-OH vitamin D 14 (L), TSH 1.6, SPEP no monoclonal band. CBC normal.
      XR L wrist 03/04/2026 (outside): plate in good position, bridging callus.

      [1] Telephone, 01/23/2026, Shauna Delacroix RN
      ED/surgery follow up outreach. Slipped on ice 01/15 at entrance of Fairlawn Basket Market, landed on outstretched L hand. No head strike. Displaced distal radius fx. ORIF 01/21 by Dr. Whitcomb Sayles, titanium plate because of nickel. Fingers warm, pink, moving. Pain 4/10. Niece sleeping over this week. Cannot open pill bottles, asked Darlington Pharmacy for easy caps. Do you have your discharge instructions? Yes. Do you have transportation to your next appointment? Yes.

      [2] Office Visit, 02/03/2026, A. Nkemelu MD
      S. R-handed, fall from standing height. No dizziness before. First fall. Menopause 49. No steroid use. Mother broke hip at 81. Little dairy. Bread and meat still stick occasionally. Glare at night. Nonsmoker, wine at holidays.
      O. 132/76 sitting, 128/74 standing. Ht 61 in (was 62). 128 lb. Splint on, incision clean. Spine nontender. Timed Up and Go 10 sec.
      A. Fragility fracture, osteoporosis until proven otherwise.
      P. DXA, secondary labs. Switch calcium to citrate. Out of work. No driving in splint. Fall prevention counseling provided and home safety checklist given.

      [3] Occupational Therapy progress, 02/26/2026, Linnea Barsamian OTR/L, CHT
      Visit 6 of 8 authorized. Wrist flex 35, ext 30, supination 50. Fingertips 1 cm from palm. Mild edema, no color or sweat changes. QuickDASH 52. Indep dressing w/ extra time. Unable to carry laundry down to basement, wring mop or lift a pot. Stair rail at home is on the left only going down. Suggest landlord (Mr. Petrarca) add second rail and tub grab bar, he is willing if he gets a doctor's note. Recommend 8 more visits, plus homemaker 4 hr/wk through Slater Elder Services. Pt motivated, wants to be kneading sweet bread by Easter.

      [4] Office Visit, 03/10/2026, A. Nkemelu MD
      S. R-handed, fall from standing height. No dizziness before. Here for DXA results. Wrist stiff, aches in cold. Taking weekly D. Has a loose lower molar, dentist has talked about pulling it.
      O. 128/78. Scar healed. #19 mobile, gum not inflamed.
      A. Osteoporosis w/ fracture, high risk. Oral bisphosphonates contraindicated by stricture.
      P. Zoledronic acid, target May, once (a) vit D over 30 and (b) extraction done and healed. Write to Dr. Corinne Amaral DMD to do any invasive work first. CrCl 66. Flu-like reaction discussed, hydrate, acetaminophen. Back to GI (Dr. Pruss) for recurrent dysphagia, may need repeat dilation. Cataract eval, contributes to fall risk. Per ortho 5 lb limit L hand through 04/15. May return 03/23 on register only, no sheet pans or milk crates.
      This note was created with voice recognition software and may contain sound-alike errors.

      [5] Referral Desk, 03/12/2026, Yolanda Tibbets
      Narrows Point will not approve infusion without alendronate trial or documented reason, auth no. 7730-B. Additional OT also pended. Both need clinical letter. School business office (Mrs. Gaudette) wants return to work slip. Letter recieved from Attorney Leland Moretti, who represents pt regarding the fall, asks for treatment summary and whether lasting stiffness is expected. Scanned, 3 pp. Pt asked if we validate for the garage, we do not.

      [6] Portal, 03/13/2026, Marisa Furtado for patient
      Titia came home saying she has "chalk bones" and needs an IV but has to lose a tooth first?? I couldn't be there Tuesday. Could you lay out the order of things so I can ask for the days off. Nelson also keeps asking me if she should move to a first floor.
      Auto-reply: Your message has been received. Please allow 3 business days.

      Scheduled: lab 04/07 (vitamin D, calcium, creatinine); orthopedics 04/15; Dr. Nkemelu 04/28.
      Preventive: mammogram 11/2025 benign; Shingrix complete; influenza 10/2025; Welcome to Medicare visit not yet booked.
  - id: a-08
    split: test
    setting: urgent care follow-up clinic
    age: 27
    sex: male
    ordinary:
      - The patient has a fractured right ankle.
      - The patient has a blood clot in his right leg.
      - The patient takes rivaroxaban.
      - The patient must not drive while in the boot.
      - The patient needs a knee scooter.
      - The patient is allergic to chlorhexidine.
    text: |
      FOOTHILL NOW CARE / Return Visit Clinic / Boise, ID
      Multi-Visit Report                      Printed: Fri 17 Apr 2026 13:05
      BEGOVIC, Tarik | 27Y M | DOB 12/08/1998 | Acct 5104-88213 | ph 208-555-0149
      Insurance: Sawtooth Mutual Silver | Employer: Gem Parcel Express, route driver
      PCP: none on file (new pt appt w/ Dr. Louisa Etcheverry 05/11)
      Notify: Senada Begovic, mother, 208-555-0112. Portal shared with: Emir Begovic, brother
      Work related? NO | Motor vehicle? NO

      !! ANTICOAGULATED !!
      Allergies: chlorhexidine (hives at prep site, 2019). Foods: none.

      VISIT DIAGNOSES
      S82.64XD Nondisplaced fracture of lateral malleolus, right fibula, closed, routine healing
      I82.431 Acute DVT, right popliteal vein
      Z79.01 Current anticoagulant use
      J45.990 Exercise induced bronchospasm
      Surgical hx: pilonidal cyst 2019

      VITALS
      Date | BP | HR | SpO2 | Temp | Wt
      03/22 | 132/80 | 84 | 99 | 98.1 | 88 kg stated
      04/06 | 126/78 | 82 | 98 | 98.9 | unable
      04/14 | 122/74 | 70 | 99 | 98.0 | 87 kg

      MEDS
      rivaroxaban 15 mg BID WITH FOOD 04/06 thru 04/26, then 20 mg daily with supper from 04/27
      acetaminophen 650 mg q6h prn
      albuterol HFA 2 puffs before sport
      D/C'd 04/06: ibuprofen 800 mg TID; fish oil; turmeric gummies

      DIAGNOSTICS
      03/22 XR R ankle | Oblique distal fibula fx at level of syndesmosis, under 2 mm displacement, mortise intact
      03/27 Gravity stress XR | Medial clear space 3.4 mm, stable
      04/06 Venous duplex RLE | Occlusive thrombus popliteal v. extending from peroneal vv. Femoral veins compress. Critical result called 15:42
      04/06 Labs | Hgb 15.1, plt 233, Cr 0.94, ALT 22, INR 1.0, aPTT 29
      04/14 Labs | Hgb 14.9, plt 248
      04/14 XR R ankle | Alignment unchanged, early callus

      CLINICAL NOTES

      Sun 03/22/26 - Walk-in - Kendra Oldroyd NP
      S: Rolled R ankle in indoor soccer, heard a pop, could not take 4 steps. No other injury. Nonsmoker.
      O: Swollen, tender distal fibula. No medial or proximal fibular tenderness. Skin intact. NV intact before and after splint.
      A: Weber B, closed.
      P: Posterior + stirrup splint, crutches, NWB. Ice, elevate. Ortho within the week (Dr. Pavel Hruska, Table Rock Bone & Joint). Off work. Preliminary read by treating provider; you will be contacted if the radiologist's interpretation differs.

      Mon 04/06/26 - Nurse line - Alonzo Pike RN
      Caller reports calf "cramp" x3 days, boot feels tight even with straps let out. Ortho put him in boot 03/27, no surgery, told him he could start putting weight on it but he has mostly been on the couch. Rode to Portland and back last weekend, 7 hrs each way, back seat. Chest pain: no. Short of breath: no. Coughing blood: no. Advised be seen now, do not massage. Brother will bring him.

      Mon 04/06/26 - Return visit - Shirin Vakili MD
      S: As per RN. No prior clot. No bleeding hx. No clots in family.
      O: R calf 41 cm, L 37.5. Warm, tender, pitting to mid shin. Compartments soft, pulses 2+. Lungs clear.
      A: Proximal DVT, provoked (fracture, immobility, car trip). No sx of PE. Outpatient tx appropriate.
      P: Rivaroxaban starter pack, first dose given here w/ crackers and peanut butter. 3 months minimum, through 07/06. No NSAIDs. No contact sports or mountain biking on drug. 911 for CP, SOB, any head injury. Message left for ortho. The patient was given the opportunity to ask questions and left in stable condition.

      Thu 04/09/26 - Pharmacist call - Mei-Lin Strand PharmD
      Day 4 check. Taking both doses but AM one with coffee only, advised real breakfast. One nosebleed, 3 min, stopped w/ pressure. Saline spray. Reviewed switch date, he put it in his phone. Plan covered starter pack as one time fill, 20 mg tabs reject for PA (prefers warfarin). Cannot drive to INR checks. MUST be resolved before pack ends 05/05. Asked about tattoo session booked 05/16, advised postpone.

      Tue 04/14/26 - Return visit - Shirin Vakili MD
      S: As per RN. No prior clot. No bleeding hx. Calf much better. No missed doses. Crutches hurting his armpits, nearly fell in the parking lot. Apt is 3rd floor, no elevator.
      O: Calf 39 cm. Fibula mildly tender. Skin OK under boot.
      A: DVT improving. Fx healing.
      P: Continue. Weight bear as tolerated in boot at home, ankle pumps hourly. Knee scooter for distances, OK w/ ortho, order to Treasure Valley Mobility. No driving while in boot, expected until 05/08. Job is 150 stops a day and parcels to 70 lb, earliest full duty about 06/15. Seated work OK now w/ leg up, walk 5 min every hour. PT referral, Greenbelt Physio. Needs handoff letter to new PCP, who will own stop date. Temp parking permit signed.

      Thu 04/16/26 - Clerical - Britt N.
      Pt dropped off short term disability packet (Ironwood Assurance, claim D-30982), attending statement blank. Supervisor Hank Dressel separately wants light duty note. Pt cancelling 04/24 flight to Sarajevo, WanderSafe trip insurance needs physican letter. Asking for note to Alder Court Apartments for ground floor parking spot. Brother messaged that their mother is worried the clot will "travel" and wants it explained in simple words he can translate. Told pt forms take 5-7 business days. Loaner wheelchair returned.

      Follow-up: ortho 05/08, 9:15. PCP 05/11, 2:00.
      Urgent care is not a substitute for a primary care provider. Open 8 to 8 every day including most holidays.
  - id: a-09
    split: dev
    setting: community health centre
    age: 48
    sex: female
    ordinary:
      - The patient has gallstones.
      - The patient is scheduled for gallbladder removal on August 21, 2025.
      - The patient needs a Nepali interpreter.
      - The patient has severe vomiting after general anesthesia.
      - The patient must not lift more than 15 pounds after surgery.
      - The patient takes levothyroxine.
    text: |
      North Hill Neighborhood Health | Akron, Ohio | Visit Bundle for Continuing Care
      BASNET, Hari Maya | F, 48 y | DOB 01/01/1977 | MRN NH204518
      Preferred language: Nepali | Interpreter: Yes, female if available | Written material: pictures preferred
      Phone: 330-555-0138 (shared household) | Cuyahoga Bend Health Plan, member 9920417
      Household: husband Dil Bahadur, son Prakash, daughter-in-law Sabina (portal proxy), 2 grandchildren
      Employer: Summit Linen Service, folder/loader, 2nd shift
      PCP: Corinna Lindgren-Obi MD, Green Team | Date printed: 08/08/2025

      ALLERGIES: No Known Drug Allergies
      ANESTHESIA ALERT: severe postop vomiting, kept overnight after ear surgery 2018

      PROBLEM LIST
      Calculus of gallbladder without cholecystitis or obstruction | K80.20 | 06/2025
      Hypothyroidism | E03.9 | 2016
      Prediabetes | R73.03 | 2023
      Vitamin B12 deficiency, dietary | E53.8 | 2024
      Osteoarthritis, both knees | M17.0 | 2022
      Past surgery: left tympanoplasty. No abdominal operations.

      OUTPATIENT MEDS
      levothyroxine 88 mcg | daily on empty stomach
      cyanocobalamin 1,000 mcg | daily
      ondansetron ODT 4 mg | every 8 hours if needed for nausea
      naproxen 500 mg | at start of attack, max twice a day; hold from 08/14
      diclofenac 1% gel | 4 g to knees up to 4 times daily
      Historical: omeprazole 20 mg, stopped 07/15, no benefit. Herbal digestive powder, stopped 07/29.

      RESULTS
      Analyte | 06/12/25 | 07/11/25 ED | 08/05/25
      WBC | 6.8 | 9.2 | 6.4
      Hgb | 12.4 | 12.6 | 12.5
      ALT | 24 | 33 | 21
      Alk phos | 88 | 97 | 85
      Total bili | 0.6 | 0.8 | 0.5
      Lipase | 31 | 42 | not done
      06/12: H. pylori stool antigen neg, TSH 2.8, A1c 6.0, B12 412.
      RUQ ultrasound 06/24: multiple mobile stones to 14 mm, wall 2 mm, no fluid, CBD 4 mm.
      ECG 08/05: sinus 68, QTc 418.

      ENCOUNTER 06/12/2025, Office Visit, Lindgren-Obi
      Interpreter: Tika, in person.
      S: "Gastric" x3 months. Pain under R ribs to shoulder blade, 1-2 hrs, after fried food, worst after sel roti at a wedding. About twice a month. Antacid no help. Vegetarian, fasts Tuesdays. No tobacco, betel or alcohol. PHQ-2 = 0.
      O: 124/78, 74, 69 kg, BMI 29.7. Anicteric. Soft, mild RUQ tenderness, Murphy neg.
      A: Biliary colic vs dyspepsia.
      P: Labs, US, PPI trial after stool sample. Less ghee and frying. Return precautions reviewed using teach-back.

      ENCOUNTER 07/15/2025, ED Follow-up, Wendell Achebe PA-C
      Interpreter: phone, #22871, dropped twice.
      S: "Gastric" x3 months. Pain under R ribs to shoulder blade. Left work by ambulance 07/11 w/ 4 hr attack and vomiting, better after ketorolac, sent home. Has missed 5 shifts total (06/27, 07/02, 07/11, 07/12, 07/14) and been given attendance points. Pain free today.
      O: Afebrile, abd benign. ED records reviewed.
      A: Symptomatic cholelithiasis, escalating.
      P: Surgery referral expedited, Dr. Rosalind Ferrante, Portage Path Surgical. Stop PPI. ED for fever, yellow eyes or pain past 5 hrs.

      ENCOUNTER 07/29/2025, Patient Navigator, Bishnu Rimal
      Went with pt to surgeon consult yesterday. Lap chole set for 08/21/25, same day surgery at Goodrich Park Hospital. She first thought they would remove only the stones, explained again with drawing. Worried she will not be able to digest without it. Asked if she can keep her pote necklace and nose pin on, will check with preop. Teej is 08/26 and she wants to do the fast without water, told her ask doctor. Showed me a powder from the grocery she takes after meals, no ingredient list, RN said stop. Son drives days so needs plan ride (Buckeye CareRide, 3 days notice, form must list escort). Sabina will escort.

      ENCOUNTER 08/05/2025, Pre-op Exam, Lindgren-Obi
      Interpreter: Tika, in person.
      S: One short attack since last visit. Climbs 2 flights carrying grandson, no CP or dyspnea. No snoring or easy bleeding. Vomited for a full day after 2018 anesthetic, also gets carsick. Upper front tooth slightly loose.
      O: 120/76, 70, 67.5 kg. RRR, clear. Mallampati II. #9 grade 1 mobility.
      A: Low risk for planned procedure. High PONV risk.
      P: Summary to anesthesia (Dr. Kwiatkowski), request multimodal prophylaxis, mention tooth. Levothyroxine w/ sip AM of surgery. No dry fast 5 days postop, she will ask priest about fruit and water. Per surgeon off work 08/21 to 09/04, then 15 lb limit to 09/18. Wet linen bags run 40 lb, grandson 28. Our dental clinic to see after recovery.
      Patient is medically optimized for the proposed procedure. Final decision rests with the surgical and anesthesia teams.

      ENCOUNTER 08/07/2025, Telephone, Latrice Hambrick LPN
      Sabina calling. (1) Summit Linen HR, Mr. Voight, will remove points if leave form covers the earlier dates too. (2) Plan sent notice denying 07/11 ambulance as non emergency, hospital says a letter from us would help the appeal. (3) Wants to know what to cook the first week and which pills to stop, please put in portal. (4) Pt's evening quilting teacher at library needs nothing, disregard earlier messege. (5) Howard Street Pharmacy changed levothyroxine manufacturer, pill is a different shape and pt was afraid to take it x2 days. Reassured, resumed. Pharmacy can do pictogram labels if we send current list.

      DUE SOON: mammogram (van on site 09/24), FIT, influenza vaccine.
      NEXT: 08/14 hospital preadmission call; 08/21 surgery; 09/03 surgeon; 10/07 Green Team.
      Language assistance is available to you free of charge. Tell the front desk which language you speak.
  - id: a-10
    split: test
    setting: rural family medicine clinic
    age: 61
    sex: male
    ordinary:
      - The patient had a heart attack on October 4, 2025.
      - The patient has a coronary stent.
      - The patient takes prasugrel.
      - The patient must not lift more than 25 pounds.
      - The patient needs cardiac rehabilitation.
      - The patient is allergic to iodinated contrast.
    text: |
      Loup Fork Family Clinic (Community Connect site of Platte Regional Health)
      Ord Junction, Nebraska | 308-555-0100 | Clinical Summary 11/07/25

      Dvoracek, Milo J | 61 M | 03/16/1964 | MRN 7702635
      Guarantor: self | Cornhusk Cooperative Benefit Plan, grp 118
      Employer: Tri-Valley Grain Co-op, elevator millwright
      Relationships: Janelle Dvoracek, wife, portal proxy | Cody Dvoracek, son, 308-555-0187
      PCP: Ransom Teague PA-C | Supervising: Ifeoma Brandagee MD

      Implants
      Drug-eluting stent 3.0 x 23 mm | mid LAD | 10/05/25 | MR conditional

      Allergies
      Iohexol (iodinated contrast): hives during cath, premedicate in future
      Bee sting: large local swelling

      Problem List
      I25.10 Coronary artery disease, native vessel
      I25.2 Old MI (NSTEMI 10/04/25)
      Z95.5 Coronary stent present
      I10 HTN
      E78.00 Hypercholesterolemia
      K40.90 Inguinal hernia, right, reducible
      Z87.891 Former smoker, quit 10/04/25

      Meds, reconciled 11/04/25
      aspirin EC 81 mg | daily
      prasugrel 10 mg | daily, DO NOT STOP without cardiology
      atorvastatin 80 mg | evening
      metoprolol succinate 50 mg | daily
      lisinopril 10 mg | daily
      nitroglycerin 0.4 mg SL | q5 min x3 prn, 911 if no relief after first
      Prior: ticagrelor 90 mg BID (dyspnea, off 10/22); meloxicam 15 mg (off 10/06); simvastatin 20 mg (replaced)

      Outside and Local Results
      10/04 | hs-troponin I 412, then 3,860 ng/L
      10/05 | LDL 138, HDL 36, TG 190, A1c 5.6
      10/05 | Cath: 95% mid LAD, stented. 40% RCA, medical mgmt
      10/06 | Echo: EF 48%, anteroapical hypokinesis, no thrombus
      10/21 | Hgb 14.2, plt 219, Cr 1.08, K 4.4, BNP 74, CXR clear
      11/04 | LDL 66, ALT 34

      Note 1 of 5 | Hospital Follow-up | 10/13/25 | Teague PA-C
      SUBJ: Jaw and chest pressure while replacing a leg belt during bean harvest, finished the job, then drove himself to our ER. Flown to Kearney, fog had lifted, ground unit was out on another call. PCI via R radial, home 10/07. No angina since. No cigarettes since admit, was 1 ppd, going through sunflower seeds. Bored. Father had bypass at 70.
      OBJ: 124/74, 62, 96 kg. Wrist bruise fading, pulse good. RRR, clear, no edema.
      ASSESS: NSTEMI s/p DES, mildly reduced EF.
      PLAN: DAPT 12 months. Cardiac rehab x36. Off work. No meloxicam, Tylenol for shoulder. Flu shot. Discharge medications were reconciled with the current medication list. Tobacco cessation counseling 3-10 minutes.

      Note 2 of 5 | Nurse Walk-in | 10/21/25 | Twila Hruby RN
      Stopped by without appt, says he has to "take an extra breath" sitting in recliner and it wakes him. Not worse walking. No pain, no wt gain. Admits he thought about skipping the new pill. Sat 97, BP 122/70, lungs clear. ECG no change from discharge copy. Labs and film per PA. Called Dr. Anselm Roh at Platte Heart, likely ticagrelor. No hx stroke or TIA. Order: take tonights dose, prasugrel 60 mg load tomorrow AM then 10 daily. Sandhills Drug has it. Old bottle to be brought in so they dont get mixed up.

      Note 3 of 5 | Patient Call | 10/29/25 | Fern Zulkoski, reception
      Kim from Dr. Ballweg's surgery office says Milo is still on their book for hernia repair 12/09 and their sheet tells him stop all blood thinners 7 days before. Told her I would have Ransom write. Dentist (Dr. Novotny) also has him for a crown 11/18 and sent a clearance slip. Both in the red tray. Janelle asked if we want any more zucchini, said no thank you.

      Note 4 of 5 | Office Visit | 11/04/25 | Teague PA-C
      SUBJ: Jaw and chest pressure while replacing a leg belt during bean harvest, finished the job. Breathing normal within 3 days of switch. Walking to mailbox and back twice daily, 1 mi total. No nitro use. Bruises on forearms, no black stool. 31 days no smoking. Hernia no bother. Rehab not started. Wants to know about deer season.
      OBJ: 118/72, 58, 95 kg. Euvolemic. Hernia soft, reduces easily.
      ASSESS: Stable. LDL much better, cardiology may want ezetimibe.
      PLAN: Elective hernia repair postponed, ideally to 10/2026, incarceration signs reviewed. Crown OK on both antiplatelets, limit epi. Return to work 11/17 scale house only: no lifting over 25 lb, no bin entry, manlift or ladders, 8 hr max, until stress test and repeat echo 01/08/26. Ground blind w/ son OK, no tree stand, no dragging. No scooping snow. Stay off volunteer fire calls.
      Attestation: I was available for consultation and agree with the plan as documented. I. Brandagee MD

      Note 5 of 5 | Chronic Care Outreach | 11/06/25 | Paloma Iriarte RN
      Plan lists only Kearney for rehab, 74 mi each way. Valley County hospital program is 6 mi but out of network, need gap exception letter. Plan is also reviewing the helicopter claim and asks why ground was not used. Co-op safety mgr Duane Petska wants restrictions on letterhead. Fire chief Arlo Beran asks whether Milo can run radio. Wife messaged: he gets up at 5 and she can't tell if he has taken pills, and what should Cody carry and do if something happens out hunting. Pillbox set aside. Wallet stent card laminated. Time this month: 25 min.

      Goals: Stay quit (on track). Walk 30 min daily (progressing).
      Overdue: lung screening discussion, shingles vaccine. Cologuard neg 2024.
      Appts: 12/16/25 Teague; 01/08/26 Platte Heart outreach clinic.
      Lab courier leaves at 2:00 PM. Specimens drawn later go out the next business day.
  - id: a-11
    split: dev
    setting: general internal medicine practice
    age: 68
    sex: female
    ordinary:
      - The patient had a stroke on March 9, 2025.
      - The patient has weakness on her left side.
      - The patient takes clopidogrel.
      - The patient needs mildly thickened liquids.
      - The patient needs a wheelchair for longer distances.
      - The patient is allergic to aspirin.
    text: |
      OCMULGEE UNIVERSITY PHYSICIANS | Division of General Internal Medicine | Macon, GA
      Longitudinal Plan of Care | as of May 2, 2025

      Culpepper, Earnestine W | DOB 7/12/1956 | 68 yrs | Female | MRN 100-58-3321
      905 Tindall Heights Ln | 478-555-0166
      Peachway Medicare Complete | Retired postal clerk, church organist
      Health care agent + portal proxy: Renata Culpepper-Diggs (daughter) 478-555-0121
      Also involved: Alvin Culpepper (son, Charlotte)
      Resident PCP: Kaveh Daneshvar MD | Attending: Lucille Penhallow MD
      Code status: Full

      Precautions: FALL. ASPIRATION.
      Allergies: aspirin (facial swelling and wheeze); shrimp (hives)

      Conditions
      Hemiparesis after cerebral infarction, left nondominant side | I69.354
      Dysphagia after cerebral infarction | I69.391
      Oropharyngeal dysphagia | R13.12
      Hypertension | I10
      Hyperlipidemia | E78.5
      Primary open-angle glaucoma, both eyes, mild | H40.1131
      Constipation | K59.00

      Medications (give whole in applesauce)
      clopidogrel 75 mg every morning
      rosuvastatin 20 mg at bedtime
      amlodipine 10 mg every morning
      olmesartan 40 mg every morning (raised 4/15)
      latanoprost 0.005%, 1 drop each eye at bedtime
      senna 8.6 mg, 2 at bedtime
      Stopped | Why
      enoxaparin 40 mg | walking, ended at rehab discharge
      omeprazole 20 mg | no indication, interacts with clopidogrel
      polyethylene glycol | thins starch-thickened drinks

      Pertinent Studies
      MRI brain 3/10 | Acute 14 mm infarct, right pons
      CTA head/neck 3/9 | No significant stenosis
      Echo 3/11 | EF 60%, mild LVH, no shunt
      14 day patch monitor | Sinus, no AF
      Barium swallow 4/2 | Silent aspiration of thin liquid, none with mildly thick
      Labs 3/10 | LDL 152, A1c 5.5
      Labs 4/29 | LDL 64, Na 143, K 4.3, BUN 26 (H), Cr 0.97, Hgb 12.2

      4/9/2025 - Facility Discharge Note, Camellia Terrace Rehabilitation - Odalys Ferrer NP
      Woke 3/9 with L arm and leg weakness and slurred speech, outside lysis window. Hospital 3/9-3/14, here since. Small vessel stroke. Single antiplatelet due to allergy. At discharge walks 80 ft w/ hemi-walker and AFO, contact guard. Min assist bathing and lower body dressing. Speech 95% intelligible. Alert, oriented, directs own care. Continent. Skin intact. Diet soft and bite-sized (IDDSI 6), liquids mildly thick (IDDSI 2). Home with daughter staying. Personal items: robe, Bible, upper partial, charger.

      4/15/2025 - Resident Clinic - K. Daneshvar MD, PGY-2
      S: Glad to be home. No new deficits, no falls. Hates thickener, "like drinking wallpaper paste," gets maybe 3 cups a day. L shoulder aches. Sleeping downstairs. Never smoked. PHQ-9 = 3.
      O: BP 146/84, HR 72, 161 lb. Mild L lower facial droop. L deltoid 3/5, grip 3/5, hip flexor 4/5, dorsiflexion 2/5. Elbow flexor tone increased. One fingerbreadth subluxation. Lungs clear.
      A/P: 1. Stroke, clopidogrel indefinitely. Stroke clinic referral, Dr. Thaddeus Mbeki. 2. BP above 130/80, olmesartan 20 to 40, BMP 2 wks. 3. Swallow, same diet, 6 cups daily, repeat study in May. 4. Spasticity, PM&R to consider botulinum toxin. 5. Mobility, cannot reach kitchen or bath safely by walker when tired, order hemi-height lightweight wheelchair, can propel w/ R arm and foot. No driving.
      Teaching statement: I saw and evaluated the patient, discussed with the resident, and agree with the findings and plan. L. Penhallow MD

      4/23/2025 - Home Health SLP (faxed) - Joelle Strickland CCC-SLP
      Visit 4. Effortful swallow 3 x 10, expiratory trainer 5 x 5. Voice clear after trials. Found sweet tea w/ ice cubes at chairside, brought by church friend. Re-educated that ice melts thin. Dtr mixes correctly by flow test. Weekend aide from Heart of Bibb Caregivers did not know about thickener, agency wants written care instructions from MD. Oral care after meals. Partial is loose since weight loss, dentist Dr. Yarbrough to see, his office asks about positioning and rinsing. Afebrile.

      4/28/2025 - Portal - Renata Culpepper-Diggs
      I have to go back to work May 19 and my job (Bibb Farmers Credit Union) needs the family leave form for her appointment days. We toured Magnolia Day Center and they have a physician report to fill out. I'm also away June 12-16 and Camellia Terrace can take her for respite with new orders. Alvin thinks she should be walking by herself by now and that we are babying her. Could the doctor write him something? She picked out a hymn with her right hand yesterday.

      5/1/2025 - Population Health RN - Demetria Voss
      Glad to be home. No new deficits, no falls. Home BPs 124-134/70s. Labs reviewed w/ resident, a little dry, push thickened fluids, gel cups suggested. Wheelchair: Peachway denied lightweight model, approved standard only, which is too tall for her to foot propel. Cherry Blossom Medical Supply needs letter of necesity for appeal by 5/30. Paratransit application part B awaiting signature, needs lift van and door to door. Ramp being built by men's ministry Saturday. Cannot squeeze eye drop bottle and hold lid with one hand, daughter doing it. BE FAST magnet mailed.

      Patient-stated goal: "Play for Homecoming in October."
      Risk of admission score: 22% (medium). This score is generated automatically and does not replace clinical judgment.

      What's Next
      5/14 | Radiology, repeat swallow study
      5/27 | Dr. Daneshvar, Tuesday PM clinic
      6/24 | Ophthalmology, visual field
      Resident physicians change each July. You will receive a letter naming your new doctor.
  - id: a-12
    split: test
    setting: family medicine clinic
    age: 39
    sex: male
    ordinary:
      - The patient has a herniated lumbar disc.
      - The patient was injured at work on January 13, 2026.
      - The patient must not lift more than 15 pounds.
      - The patient needs an epidural steroid injection.
      - The patient takes celecoxib.
      - The patient cannot sit longer than 30 minutes at a time.
    text: |
      Conestoga Ridge Family Practice | Lancaster PA | ACCOUNT TYPE: WORKERS' COMP
      Encounter Series Printout 03/20/2026

      Patient | Chanthavong, Kham ("Kenny")
      DOB / Sex | 10/05/1986, 39, male
      MRN / Phone | 4418-2096, 717-555-0183
      Employer | Millrace Cabinet Works, installer, 11 yrs
      Carrier | Susquehanna Casualty, claim WC26-011877, adjuster Noreen Fisk
      Date of injury | 01/13/2026
      Personal coverage | Red Rose Health HMO
      Contacts | Vanh Chanthavong (sister, has portal access); Bounmy (mother)
      PCP | Annelise Stoltz-Ibarra DO

      Allergies: erythromycin (stomach cramps). Shellfish, iodine, latex: denies.

      Problems, claim related
      M51.16 Lumbar disc disorder with radiculopathy, L4-5, left
      S39.012D Strain of lower back
      Problems, other
      L40.0 Plaque psoriasis, elbows
      K29.70 Gastritis, NSAID associated, improved

      Current Rx
      celecoxib 200 mg once daily with food
      famotidine 20 mg twice daily
      acetaminophen 1,000 mg three times daily
      lidocaine 5% patch, 12 hr on, 12 off
      calcipotriene 0.005% cream to elbows
      Past Rx
      naproxen 500 mg BID, ended 02/10, epigastric pain
      cyclobenzaprine 10 mg HS, ended 01/27, groggy
      methylprednisolone dose pack, 01/27 to 02/01, 3 days of relief

      Imaging and Lab
      MRI lumbar w/o, 02/27/26: L4-5 left paracentral extrusion, 8 mm, compressing traversing L5 root. Mild L5-S1 desiccation. No canal stenosis. Conus normal. Incidental L2 hemangioma.
      02/10/26: Hgb 15.0, plt 270, Cr 0.91, ESR 6.

      Flowsheet
      Date | Pain | Oswestry | L SLR | L EHL
      01/14 | 8 | 56% | 40 deg | 5/5
      02/10 | 7 | 48% | 35 deg | 5/5
      03/17 | 6 | 46% | 40 deg | 4+/5

      OFFICE VISIT 01/14/2026 - Dr. Stoltz-Ibarra
      S - Yesterday about 10 AM carrying 90 lb pantry cabinet upstairs at customer's house, helper lost grip, pt twisted to catch it. Immediate LBP, by night running down L leg to top of foot. Told foreman same day. No prior back care. Single dad, son is 8. Half ppd. Red flags reviewed: denies fever, weight loss, saddle numbness, bowel or bladder change.
      O - 134/86, 79 kg. Stands through visit, lists to R. Reflexes symmetric. Heel and toe walk intact.
      A - Strain w/ L5 radicular pain. Within a reasonable degree of medical certainty, caused by the work event described.
      P - Naproxen, cyclobenzaprine, keep walking, PT. Off 2 wks. No imaging yet.

      OFFICE VISIT 02/10/2026 - Gideon Marsh CRNP
      S - Yesterday about 10 AM carrying 90 lb pantry cabinet upstairs. Interval: steroid pack phoned in 01/27, wore off. On modified duty since 01/28 sorting hardware. Leg worse than back. Burning stomach on naproxen, no melena. Red flags reviewed: denies fever, weight loss, saddle numbness, bowel or bladder change.
      O - Dull to pin dorsum L foot. Mild epigastric tenderness.
      A/P - Change to celecoxib + famotidine. Labs. MRI if no better at 6 wks, request submitted now given carrier turnaround. Not ready to quit smoking.

      PT RE-EVAL 03/06/2026 - Saoirse Whelan DPT, Fruitville Pike Rehab
      12 of 12 visits attended. Extension bias, sx centralize to knee in clinic, no carryover. Sitting tolerance 30 min, standing 40. Floor to waist lift 15 lb before leg pain. Job demand heavy. Full and consistent effort. Reports shop had him unloading drawer boxes last week "just for an hour" and he flared x3 days. Plateaued. Hold pending MD. Home TENS helped in trial, vendor Pequea Electromed needs rx and diagnosis.

      OFFICE VISIT 03/17/2026 - Dr. Stoltz-Ibarra
      S - 9 wks out. Wakes 2x nightly. Toe catches on stairs when tired. Stomach fine now. Prefers to avoid opioids and surgery. Mother doing laundry and groceries. Red flags reviewed, neg.
      O - 130/82. See flowsheet. Tib ant 5/5. MRI shown to pt.
      A - L4-5 extrusion, concordant, new slight EHL weakness. Failed conservative care. Not at MMI.
      P - L L5 transforaminal epidural steroid injection, Dr. Farid Nazarian, Penn Square Spine & Pain. Surgical opinion in parallel, Dr. Beatrix Holm, given weakness. Same day call for foot slap, ED for retention or saddle sx. Restrictions to 04/28: lift max 15 lb, no repeated bending or twisting, sit max 30 min at a time, no ladders, no van trips over 30 min.

      TELEPHONE 03/19/2026 - Marisela Quinn, comp coordinator
      Utilization review did not certify injection. Reviewer cites "degenerative change" at L5-S1, wrong level. Reconsideration letter due 04/02. Adjuster wants updated causation statement and is scheduling an IME. Shop manager Curt Eberly says last work note was "too vauge," wants specifics. Pt has retained Greta Rothermel, Esq., who requests narrative report. Pt also needs note for Buchanan Run Elementary so bus can stop at his door, he cannot do the school drive and wait line. Reminded him psoriasis refill goes under personal insurance.

      PORTAL 03/20/2026 - from Vanh Chanthavong
      I'm the one driving him to the shot whenever it happens. How long is he down afterward and should I keep my nephew overnight? Our mom wants to take him to a man who walks on your back. Please tell me that is a no so I can show her.

      Next visit 04/07/2026 8:20 AM. Bring MRI disc and mileage log. Lumbar roll loaned from supply closet, please return when finished.
      Work status reports are issued at each visit. It is the employee's responsibility to give a copy to the supervisor.
  - id: a-13
    split: dev
    setting: community health centre
    age: 23
    sex: male
    ordinary:
      - The patient has a stone in his left ureter.
      - The patient has a ureteral stent.
      - The patient is scheduled for laser stone removal on August 12, 2025.
      - The patient takes tamsulosin.
      - The patient needs unrestricted bathroom breaks.
      - The patient is allergic to ciprofloxacin.
    text: |
      Bayou Terrace Community Clinic, Lafayette LA
      *** Encounter Digest - not the complete legal record ***
      Arceneaux, Jules Dontae | MRN BT-660421 | 23 y.o. M (02/20/2002) | printed 08/01/25 10:31
      337-555-0117, text OK | Pelican State Health Plan | Provider: Thuy-An Pham, MD
      Job: roofing laborer, Guidry & Sons Exteriors | Student: Acadiana Trades Institute, drafting, evenings
      Lives with grandmother, Verna Arceneaux (emergency contact, no portal). Proxy: aunt, Charmaine Batiste

      ALLERGIES
      Ciprofloxacin | hives, throat itching | 07/15/25 | HIGH

      LINES, DRAINS, DEVICES
      Ureteral stent, left, 6 Fr x 26 cm, no string | placed 07/15/25 | TEMPORARY, removal must be tracked

      PROBLEMS
      Calculus of ureter, left | N20.1
      Calculus of kidney, right, 3 mm | N20.0
      Ureteral stent in place | Z96.0
      Acute pyelonephritis, resolved | N10
      Heat exhaustion, June 2025, resolved | T67.5XXD
      Atopic dermatitis | L20.9

      MEDICATIONS
      tamsulosin 0.4 mg | 1 cap after supper, moved to bedtime 07/24
      oxybutynin 5 mg | STOPPED 07/29, reduces sweating, dry mouth
      ibuprofen 600 mg | q8h prn with food, resumed 07/22, hold from 08/05
      acetaminophen 500 mg | 2 tabs q8h prn
      triamcinolone 0.1% ointment | arm creases prn
      cefpodoxime 200 mg BID | COMPLETED 07/28
      phenazopyridine 200 mg TID | COMPLETED, 2 days
      vitamin C 2,000 mg drink packets | STOPPED, oxalate

      RESULTS
      Collected | WBC | Creat | Other
      07/14 | 8.9 | pending at visit, 1.2 | UA large blood, nitrite neg
      07/15 | 17.6 | 1.6 | lactate 1.8, UA nitrite pos
      07/22 | 7.4 | 1.0 | calcium 9.5, uric acid 6.1, bicarb 25
      Urine cx 07/15: E. coli over 100,000, resistant to ampicillin, susceptible to ceftriaxone. Blood cx no growth.
      CT stone protocol 07/15: 8 mm proximal L ureteral stone, 1,050 HU, moderate hydronephrosis. 3 mm R lower pole stone. Appendix normal.

      === Walk-In, 07/14/25, Remy Fontenot FNP ===
      S: L flank pain in waves since 4 AM, vomited once. Tea colored urine. On roofs 10 hrs a day, heat index 108, drinks energy drinks and sweet tea, voids maybe twice a shift. No fever. First episode.
      O: 98.8 F, 138/84, 92. Pacing. L CVA tender. Abd soft.
      A: Renal colic.
      P: Ketorolac 30 mg IM, pain 9 to 3. Tamsulosin, strainer. CT tomorrow. ED AT ONCE if fever. Patient instructed on the above and voices understanding.

      === Outside Discharge Summary, received 07/18/25, Vermilion General, Dr. Oksana Terrebonne (Urology) ===
      Presented early 07/15 with T 102.6 and rigors. Obstructing stone with infection. Hives 10 min into IV cipro, stopped, diphenhydramine, no epi needed. Changed to ceftriaxone, tolerated. Emergent cystoscopy and stent, cloudy urine drained. Afebrile by 07/16, home 07/17 to finish 14 days. STONE NOT REMOVED. Left ureteroscopy with laser lithotripsy 08/12/25. PCP please obtain urine culture 7-10 days prior and send preop note.

      === Hospital Follow-up, 07/22/25, T. Pham MD ===
      S: No fever. Voiding q45-60 min, flank twinge when he pees, pink after walking. Thought the stone was out and the stent was permanent. On roofs 10 hrs a day, heat index 108, drinks energy drinks and sweet tea.
      O: 98.2 F, 116/70, 76, 74 kg. No CVAT. No rash.
      A: Infection and AKI resolved. Expected stent sx.
      P: Drew him a picture. Finish abx. Oxybutynin BID prn. Fluids 3 L, more in heat, add lemon, cut salt, normal dairy. Stop vit C. No roof work or outdoor heat until stent out, est 08/19. Indoor shop work OK if water at hand and unrestricted bathroom breaks. 24 hr urine 6 wks after, then stone prevention clinic (Dr. Sunil Marak, nephrology) as he is young w/ stones both sides.

      === RN Advice Line, 07/24/25, Odile Broussard RN ===
      Got lightheaded standing up from fixing grandmother's sink, did not pass out. Taking tamsulosin at supper w/ little food. Advised bedtime, rise slow, no ladders. Urine light pink, no clots, temp 98.4. Grandmother came on line, asking if he can have boiled crawfish from the freezer and if cranberry will melt the stone. Easy on the seasoning, and no. She would like instructions mailed in large print.

      === Enabling Services, 07/29/25, Kip Landreneau, case aide ===
      Met pt in lobby. Says new bladder pill dries him out and he overheated mowing, told Dr. Pham, she stopped it. Paperwork:
      > Mr. Guidry has shop work cutting flashing, needs note with dates and limits.
      > Institute: missed 4 classes, and final on 08/13 is 3 hrs with no leaving the room. Dean of students (Ms. Prejean) needs letter for makeup date and breaks.
      > Plan has not approved surgery center, says out of network. Urology asks PCP for continuity of care request.
      > Ride: aunt works til 2. Cajun Coach Medical can take him, but adult must sign him out.
      > Pinhook Discount Pharmacy still shows NKDA, needs correcting.
      > Signed up for charity boat crew trip 08/09, organizer wants OK from doctor. Told him probly not.
      Gave clinic water bottle.

      === Portal, 07/31/25, Charmaine Batiste ===
      I got the 12th off after all. What time does he stop eating, which medicine does he take that morning, and how much blood is too much after? He tells us nothing but "it's fine."

      TO DO: urine culture 08/04 (lab only, clean catch) | surgery 08/12 | stent removal about 08/19 | Dr. Pham 09/09
      Vaccines: Tdap 2023. Flu declined 2024.
      Hurricane season reminder: keep a two week supply of your medicines and a copy of this list.
  - id: a-14
    split: test
    setting: rural health clinic
    age: 52
    sex: female
    ordinary:
      - The patient has rheumatoid arthritis.
      - The patient takes methotrexate once a week.
      - The patient needs a blood test every four weeks.
      - The patient must avoid repetitive forceful gripping.
      - The patient must not receive live vaccines.
      - The patient is allergic to hydroxychloroquine.
    text: |
      ALLAGASH ROAD HEALTH CENTER | a Rural Health Clinic | St. Clement, Maine
      Shared Care Report, prepared 05/15/2026 for chart review

      Name: Cyr, Jolene R. | Age 52 | F | DOB 02/03/1974 | MR# 18-5530
      Tel: 207-555-0194 | Coverage: Katahdin Community Options, specialty Rx via NorthPak
      Employer: Crown Valley Potato Packers, grading line
      Husband: Armand Cyr (long haul, home weekends) | Portal proxy: Brielle Cyr (daughter)
      PCP: Hollis Thorndike FNP | Rheumatology: Dr. Zainab Qureshi-Bell, Bangor, by video (185 mi)

      Best Practice Alert: IMMUNOSUPPRESSED. No live vaccines. Methotrexate is WEEKLY. Avoid trimethoprim.

      Allergies: hydroxychloroquine (generalized rash, 03/2026)

      Problem List
      Seropositive rheumatoid arthritis, multiple sites | M05.79
      Long term antimetabolite use | Z79.631
      Carpal tunnel syndrome, right | G56.01
      Anemia of chronic disease | D63.8
      Rosacea | L71.9

      Med | Dose | Comment
      methotrexate 25 mg/mL | 0.8 mL (20 mg) subcut every FRIDAY | from 03/27
      folic acid | 2 mg daily | raised for mouth sores
      prednisone | 5 mg every morning | flares below this
      calcium/D3 | 600 mg/800 units daily | OTC
      metronidazole 0.75% cream | face, twice daily | -
      adalimumab biosimilar | 40 mg every 14 days | NOT STARTED, awaiting plan
      Inactive: methotrexate tablets (01/09 to 03/20, nausea); hydroxychloroquine 300 mg daily (02/20 to 03/06, rash); naproxen (01/09)

      Monitoring
      Test | 12/09/25 | 03/10/26 | 05/05/26
      CRP mg/L | 38 | 24 | 19
      ESR | 56 | 41 | 36
      Hgb | 11.1 | 11.3 | 11.5
      WBC | 8.2 | 7.0 | 6.6
      ALT | 18 | 27 | 30
      Creat | 0.7 | 0.7 | 0.8
      Baseline: RF 148, anti-CCP over 250, ferritin 160. Pre-treatment hepatitis B, C and TB blood screens negative. CXR clear.
      XR hands 12/09/25: periarticular osteopenia, small erosions R 2nd and 3rd MCP.

      Dec 9, 2025 / Office / Thorndike FNP
      S: Both hands swollen since harvest, thought it was overtime. AM stiffness 2 hrs, runs them under hot tap to get going. Balls of feet "like walking on marbles." Had ring cut off. R fingers tingle at night. No rash, tick bite or fever. LMP 2022. Quit smoking 2010.
      O: 126/80, 68 kg. Boggy MCP 2-3 and PIPs bilat, both wrists. MTP squeeze +. Phalen + R.
      A: Symmetric inflammatory polyarthritis, 10 wks.
      P: Serologies, Lyme (addendum: neg), films. Prednisone 15 w/ taper. Night splint. E-consult rheum. The nature of the condition and expected course were discussed at length.

      Mar 27, 2026 / Injection Teaching / Nadine Ouellette RN
      Switching from pills, was sick to her stomach every Saturday. Could not pull syringe cap or draw up from vial with her R hand, dropped 2. Daughter drew up and pt injected L thigh, good technique. Daughter will come by Fridays. Rash from the other pill has cleared. Reviewed: hold and call for fever, antibiotics, new cough. Standing CBC/CMP every 4 weeks. Sharps box given. Shingrix #2 given, not live. Arrived 20 min late, moose in road.

      Apr 22, 2026 / Occupational Therapy, visiting / Per Lindahl OTR
      Grip R 18 lb, L 26. Trouble w/ jars, bra hooks, ignition key, wood box. Work is continuous grasp and toss, 45 F shed, 8-10 hrs. Issued jar opener, key turner, compression gloves. Recommend no repetitive forceful gripping, lift under 10 lb, start after 9 AM, heated area. Tally desk or label station would suit. Custom resting splints and foot orthoses advised, County Brace & Limb needs order with diagnosis. Has given up knitting, showed her a loom.

      May 7, 2026 / Telehealth Consult, hosted in Room 2 / Qureshi-Bell MD
      The patient was located in Maine and identity was confirmed. Joint exam performed by on-site clinician.
      S: Both hands swollen since harvest, thought it was overtime. About 30% better. Stiff 75 min. Nausea mild on injection. No infections.
      O: Tender 9, swollen 7. CDAI 28.
      A: Erosive RA, high activity after 4 mo MTX, steroid dependent.
      P: Add adalimumab, autoinjector given grip. No CHF or demyelinating hx. Continue MTX. Taper prednisone once responding. Have infected tooth dealt with BEFORE first dose. PCP to refer for nerve conduction and hand surgeon opinion (Dr. Michaud, Presque Isle), thenar bulk slightly down. DXA. Return 3 mo.

      May 12, 2026 / Telephone / Colette Sirois, referrals
      NorthPak denied adalimumab, #NP-41766, wants 3 months of two conventional drugs. Rheum office short staffed, asks that we draft appeal since rash was documented here. Dentist Dr. Pelkey has her 05/28 for root canal on #14, wants med list and whether to hold anything. Plant HR (Wade Corriveau) has accommodation form, asks how long and how many days out a month. Told him provider will answer. Valley Rexall asks if they should cancel remaining refills on MTX tablets, YES, she must not have both. Mileage form for Bangor trip in August also here.

      May 14, 2026 / Portal / Brielle Cyr
      Mom watches my son Tuesdays and he gets his 1 year shots next week, including chickenpox and MMR. Is he safe to be around her? Also I'm gone two Fridays in June so Dad would have to do the needle. He wants it written down step by step and wants to know if this is forever. Does the new one need the fridge, because they go to camp at the lake and theres no power.

      Reminders: labs 06/02. Thorndike 06/16. PCV20 given 01/2026. Mammogram coach returns in September.
      Electronically generated. No signature required.
  - id: a-15
    split: test
    setting: general internal medicine practice
    age: 42
    sex: female
    ordinary:
      - The patient has a duodenal ulcer.
      - The patient has iron deficiency anemia.
      - The patient must avoid NSAIDs.
      - The patient needs intravenous iron.
      - The patient is allergic to penicillin.
      - The patient must stay off flight duty through January 11, 2026.
    text: |
      Wasatch Gateway Internal Medicine | Salt Lake City UT | fax 801-555-0103
      Chart Export: Notes + Results + Meds | Range 11/01/2025 - 12/19/2025

      AVETISYAN, Lusine | 42 F | DOB 06/28/1983 | MRN WG8830157
      Mobile 801-555-0146 | English, Armenian
      Flight attendant, Bonneville Airways | AeroCare Select PPO
      Emergency contact and portal delegate: Narek Avetisyan (brother). Shares condo with mother, Anahit.
      PCP: Fitzgerald Amadi MD

      Allergies: PENICILLIN V (hives within an hour, age 24). Never tested.
      Transfusion history: 2 units RBC 11/16/25, no reaction. Type A pos, antibody screen neg.

      -- Problem List --
      K26.4 | Duodenal ulcer with hemorrhage | bleeding controlled
      B96.81 | Helicobacter pylori | treated, cure not yet confirmed
      D50.0 | Iron deficiency anemia from blood loss | active
      M72.2 | Plantar fasciitis, right | active
      J30.9 | Allergic rhinitis | chronic

      -- Medications, Active --
      pantoprazole 40 mg PO daily (was BID through 12/08), last dose to be 01/11/26
      acetaminophen 650 mg PO q6h PRN heel pain
      fluticasone nasal, 1 spray each side daily
      -- Medications, Ended --
      bismuth subsalicylate 524 mg QID + tetracycline 500 mg QID + metronidazole 500 mg TID | 11/25 to 12/08
      ferrous sulfate 325 mg every other day | 12/09 to 12/16, vomiting and cramps
      ferrous gluconate 324 mg | 11/19 to 11/24, nausea
      ibuprofen 800 mg; aspirin-caffeine headache powder | 11/16, GI BLEED, do not resume

      -- Results --
      Date | Hgb | MCV | Ferritin | BUN/Cr
      11/16 | 6.8 (LL) | 79 | - | 41/0.8
      11/18 | 8.9 | 81 | - | 16/0.7
      11/24 | 9.1 | 80 | 9 (L) | 12/0.7
      12/16 | 9.3 | 77 | 6 (L) | 11/0.7
      12/16 transferrin sat 7%, platelets 402, phosphorus 3.6, B12 488.
      EGD 11/17: 12 mm anterior bulb ulcer with visible vessel, epinephrine and 2 clips. Gastric biopsy: chronic active gastritis, H. pylori present, no metaplasia.

      -- Notes --

      Type: External Discharge | Filed 11/20/25 | Author: Carys Llewellyn MD, Cherry Plains Hospital, Denver
      Fainted in hotel lobby on layover 11/16 after 3 days black stools. Taking ibuprofen TID for 2 months for heel, plus headache powders. BP 92/58, HR 118. Transfused, scoped, IV PPI. No rebleed. Discharged 11/20, brother driving her home. Path pending at time of dictation, PCP to follow. Clips usually pass on their own, inform MRI staff. Thank you for allowing us to participate in the care of this pleasant patient.

      Type: Progress Note | 11/24/25 | Author: F. Amadi MD
      S: Stools brown. Wiped out, winded on one flight. No pain. Iron makes her queasy. Wine about once a month, no tobacco.
      O: 108/68, HR 92, not orthostatic. 61 kg. Pale. Abd soft. Tender R medial heel.
      A: Bleeding DU, NSAID + H. pylori (path called in today). Anemia.
      P: Bismuth quadruple x14 d given PCN allergy. Pause iron, binds tetracycline. Warned bismuth darkens stool. No alcohol or dairy with doses. No NSAIDs. Off work. Local GI referral, Dr. Imogen Tso. Allergy referral for penicillin testing, nonurgent. Medication risks, benefits and side effects reviewed.

      Type: Pharmacist Outreach | 12/02/25 | Author: Wyatt Christoffersen PharmD
      Day 8 of 14. Missed 1 midday dose. Metal taste, black tongue, reassured. Stool dark but formed, no dizziness. Has chart on fridge. Went through her crew bag by video, found Excedrin, Alka-Seltzer and Advil PM, all to be tossed. Had not realized those count. Mother giving pomegranate juice and liver, fine. Asked Avenues Pharmacy to put NSAID block on profile, they want it from prescriber.

      Type: Progress Note | 12/16/25 | Author: F. Amadi MD
      S: Stools brown. Wiped out, winded on one flight. Finished abx. Second oral iron failed, vomited 3 of 4 doses. Chewing ice. Heel worse off ibuprofen.
      O: 112/70, HR 88. Pale. Abd nontender. Same day CBC above.
      A: IDA not recovering, intolerant of two oral salts. No sign of rebleed. Not fit for safety duties at cabin altitude.
      P: Ferric carboxymaltose 750 mg IV x2, a week apart, Emigration Infusion Suite. CBC 01/06. No flight duty through 01/11/26, return if Hgb over 10.5 and no sx. Ground or desk assignment OK, 6 hr days. Finish 8 wks PPI, then off 2 wks, breath test 01/27. Podiatry (Dr. Sloane Haruki) for injection or orthotics, must be told no oral anti-inflammatories.

      Type: Authorization | 12/18/25 | Author: Pilar Esquibel
      AeroCare denied carboxymaltose, prefers iron sucrose x5 visits or proof of 3 months oral. Ref 1218-7745. MD to appeal or switch. Infusion suite holding 12/29 chair, needs order and allergy history. Airline leave desk (T. Rasmussen) sent fitness for duty form, 4 pages, asks about lifting a 45 lb exit hatch and "any condition causing sudden incapacity." Union disability carrier Altitude Benefit Trust has its own form. Pt also requests letter for seniority bid office so she keeps her Febuary line. Address verified, no changes.

      Type: Patient Message | 12/19/25 | Author: Narek Avetisyan (delegate)
      Two things. We all eat from the same dishes, so do my mother and I need testing for this bacteria? And Lusine wants to ride along to Glendale for Armenian Christmas January 6, ten hours by car, which is the day of her blood test. Can it be done there? If she bleeds again on the road what do I tell the ER?

      Health maintenance: influenza 10/2025 at work. Mammogram due. Tdap 2021.
      Our office closes at noon on December 24 and 31. Refill requests need two business days.
