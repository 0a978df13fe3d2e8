# Model-written and fictional. For benchmarking only, and not medical advice.
version: 1
fictional: true
writer: b
charts:
  - id: b-01
    split: dev
    setting: orthopaedic ward
    age: 74
    sex: female
    ordinary:
      - The patient had surgery for a left hip fracture.
      - The patient needs a front-wheeled walker.
      - The patient takes enoxaparin through 03/11/2025.
      - The patient is allergic to sulfa antibiotics.
      - The patient has osteoporosis.
      - The patient needs one person's help with transfers.
    text: |
      TAMARACK BAY MEMORIAL HOSPITAL   DULUTH MN   *** INTERFACILITY TRANSFER PACKET ***
      RUN 02/08/25 0942   USER NURKLB   PAGE 1
      ENGEBRETSON,LORNA MAE   74/F   DOB 06/19/1950   UNIT# M00418826   ACCT V2207713
      LOC 4W-412-B   ADM 02/03/25   ATT RAGHUNATHAN,SUDHIR MD   PCP OJALA,BETH MD
      FIN CLASS: NORTHLAKE MEDICARE ADVANTAGE ID NL7730418   FULL CODE
      NOTIFY: KRISTI SOLBAKKEN (DTR, HEALTH CARE AGENT, PORTAL PROXY) 218-555-0143
      OTHER: NEIL ENGEBRETSON (SON, BOISE) 208-555-0177
      ALLERGY/ADR: SULFA ANTIBIOTICS (HIVES). CODEINE (N/V, INTOLERANCE)

      *** DIAGNOSES ***
      S72.142A DISPLACED INTERTROCHANTERIC FX L FEMUR
      W00.0XXA FALL ON SAME LEVEL DUE TO ICE
      D62 ACUTE POSTHEMORRHAGIC ANEMIA
      M81.0 OSTEOPOROSIS
      E55.9 VITAMIN D DEFICIENCY
      E03.9 HYPOTHYROIDISM
      I10 HYPERTENSION

      *** MAR, LAST DOSE GIVEN ***
      ENOXAPARIN 40 MG SUBCUT DAILY, STOP AFTER 03/11/25 ... 02/08 0812 RLQ KLB
      ACETAMINOPHEN 1000 MG PO Q8H ... 02/08 0604 TJM
      OXYCODONE 2.5 MG PO Q4H PRN PAIN 6-10 ... 02/07 1320 BEFORE PT
      LEVOTHYROXINE 75 MCG PO DAILY ... 02/08 0604 TJM
      LOSARTAN 50 MG PO DAILY ... 02/08 0812 KLB
      CHOLECALCIFEROL 50,000 UNITS PO WEEKLY X8 ... 02/06 0830
      CALCIUM CITRATE 500 MG ELEMENTAL PO NOON + SUPPER ... 02/07 1735
      SENNA-DOCUSATE 2 TAB PO BID ... 02/08 NOT GIVEN, LOOSE STOOL
      DC'D: CEFAZOLIN 2 G IV X3 (COMPLETE 02/05); HYDROCHLOROTHIAZIDE 25 MG (02/03, LOW NA, DO NOT RESUME)

      *** LAB / RAD ***
      HGB 02/03 11.9, 02/05 8.4 L, 02/06 7.2 L, 02/07 8.8 L, 02/08 8.9 L
      NA 02/03 130 L, 02/08 136. K 4.1 CREAT 0.78 CA 8.9 PLT 262
      25-OH VIT D 16 L. TSH 2.4. ABO/RH A POS, AB SCREEN NEG
      XR L HIP 02/03: Comminuted IT fracture, varus angulation. Diffuse osteopenia.
      CT HEAD 02/03: No hemorrhage. EKG: NSR 78.
      OUTSIDE DXA 2023: FEM NECK T-SCORE -2.6

      *** NOTES ***
      02/03/25 1915 HOSPITALIST CONSULT, PREOP / Y. ABDIRAHMAN MD
      74F slipped on ice in the lot of Pederson's Market approx 1400 while returning her cart. Mechanical, no prodrome, no LOC. On the ground 20 min. Baseline independent w/o device, drives, shovels own steps, >4 METs. Lives alone, story and a half, 5 steps to enter, tub and bedroom upstairs. Works 2 mornings/wk at the circulation desk, Lester Park Reading Room. Was offered alendronate after DXA but put it off pending dental work. Never smoker. L leg short and ext rotated, DP 2+. Lungs clr, no murmur. RCRI 0, no further testing, OK for OR in AM. Na 130 likely thiazide, stop it. Hold losartan day of surgery. Fascia iliaca block done in ED w/ good relief.

      02/06/25 0640 NSG SHIFT 19-07 / T. MAKELA RN
      POD2. A&Ox4, pleasant. Lightheaded up to BSC 0430, BP 96/54 HR 104, back to bed Ax2. Hgb 7.2 called to ortho PA, RBV, 1u PRBC ordered. Drsg x3 CDI, thigh soft, ecchymotic. CMS+ BLE. Foley out yest, vdg qs, PVR 60. IS 1250. SCDs on, heels floated. Braden 17, Morse 60, bed alarm on. #20 R FA patent. Wants someone to check that neighbor fed the cat. Hearing aids x2 in green cup, DO NOT SEND W/ TRAY.

      02/07/25 1410 PHYSICAL THERAPY / G. VANG DPT
      WBAT LLE, no hip precautions. Supine to sit mod A. Sit to stand and transfers min A x1. Amb 35 ft front-wheeled walker, step-to gait, 2 standing rests. No dizziness today. Stairs not attempted. AM-PAC 14. Motivated, good carryover. Not safe home alone. Rec daily subacute rehab, est 2-3 wks. Will need own FWW (youth height, pt is 5 ft 1), tub bench and commode before going home.

      02/07/25 1555 CARE MGMT / D. ST. GERMAIN RN
      Accepted at Birch Knoll Care Center, admissions Paulette 218-555-0190. Northlake approved SNF 7 days ONLY, ref 55-20918, continued stay needs clinicals by 02/13. Plan denied stretcher transport; booked Arrowpoint wheelchair van for 1100 tmrw. DME to Zenith Home Medical, they need an order w/ height/wt. Dtr teaches school, bringing FMLA family form for the first 2 wks home. Son left VM asking for update and whether he should fly in now or in March. Adjuster for the store (Mr Tollefson, Granite Range Casualty) phoned unit wanting a summary of the injury, message given to dtr. Library supervisor asks for an expected return date. IMM delivered.

      02/08/25 0815 DISCHARGE SUMMARY / C. BELANGER PA-C FOR DR RAGHUNATHAN
      HOSPITAL COURSE: 74F slipped on ice in the lot of Pederson's Market approx 1400 while returning her cart. Mechanical, no prodrome, no LOC. To OR 02/04 for L cephalomedullary nail under spinal, EBL 250, no complications. Symptomatic anemia POD2, transfused 1 unit w/ appropriate rise. Na corrected off thiazide. OK for OR in AM. Tolerating diet, BM 02/07. Incisions dry, calves nontender. T 98.2 BP 132/70 HR 80 97% RA, 56 KG.
      TO FACILITY: WBAT w/ walker, assist of 1 for all transfers. Leave dressings until clinic unless saturated. May shower, no soaking. Enoxaparin 35 days total. CBC + BMP 02/12. Seperate calcium from levothyroxine by 4 hrs. No driving or work until 6 wk films.
      BONE HEALTH: refer to Dr Lindahl-Rao, endocrine, for zoledronic acid once vit D replete. Cracked lower molar is to be extracted by Dr Kivi (Woodland Dental); should be done and healed BEFORE first infusion, his office needs to know about the enoxaparin.
      F/U: ORTHO 02/19/25 1020 STAPLES OUT. ORTHO 03/19/25 W/ XR. PCP 1 WK AFTER SNF.

      VALUABLES: GLASSES, HEARING AIDS, 1 PARKA, BOOTS, SLACKS (CUT). FLU VAX 10/2024.
      *** END OF REPORT ***
  - id: b-02
    split: test
    setting: trauma service after a motorcycle crash
    age: 29
    sex: male
    ordinary:
      - The patient has an open fracture of the right tibia.
      - The patient must not bear weight on his right leg.
      - The patient needs a wheelchair with an elevating leg rest.
      - The patient takes aspirin twice a day.
      - The patient is allergic to latex.
      - The patient is off work through 09/15/2025.
    text: |
      ==== RIO SECO UNIVERSITY MEDICAL CENTER / ALBUQUERQUE NM / LEVEL I TRAUMA ====
      ENCOUNTER ABSTRACT   GENERATED 06/25/2025 16:08
      PATIENT: FONOTI, TAVITA R   (MERGED FROM: TRAUMA, JULIET-44)
      MRN 7719-0452   BORN 1995-11-02   29 YR MALE   183 CM 97 KG
      IN 06/14/2025   OUT 06/21/2025   SVC ORTHO TRAUMA   BED 6N-22
      PAYOR 1 MESA VERDE AUTO MEDPAY CLM 25-88104   PAYOR 2 SUNCREST HEALTH EPO
      EMPLOYER: HIGH DESERT AIR SYSTEMS (HVAC INSTALLER)
      NOK: SINA FONOTI, MOTHER 505-555-0126. PORTAL: SELF ONLY

      ALERTS: !! LATEX ALLERGY (HIVES, LIP SWELLING W/ GLOVES) !!   NKDA

      INJURY / PROBLEM LIST
      1 S82.251B Displaced comminuted fx shaft R tibia, open, Gustilo II
      2 S82.451B Comminuted fx shaft R fibula, open
      3 S42.022A Displaced fx shaft L clavicle
      4 S50.812A Abrasion L forearm
      5 J30.2 Seasonal allergic rhinitis

      PROCEDURES
      06/14 I&D R tibia, reamed IM nail, wound VAC
      06/17 Repeat I&D, delayed primary closure, screw fixation posterior malleolus; ORIF L clavicle

      ---- ED TRAUMA H&P  06/14/2025 18:22  Okwuosa, Adaeze MD ----
      LEVEL 2 ACTIVATION. Helmeted motorcyclist approx 35 mph, struck by florist's van turning L across his lane. No LOC, recalls event. EMS splinted leg, fentanyl 100 mcg en route. A intact. B equal. C 138/82, HR 108. GCS 15. FAST neg. Secondary: 5 cm wound anteromedial R shin w/ bone visible, some gravel, DP/PT palpable, compartments soft. L clavicle deformity, skin tented. Road rash L forearm. Spine nontender. Cefazolin in at 18:31, Tdap given. PSH wisdom teeth. Nonsmoker. Ortho at bedside, OR tonight, LATEX FREE ROOM.

      ---- NURSING  06/15/2025 06:50  Begay, Lorraine RN ----
      Rec'd from PACU 0015. NV checks q1h: toes wwp, CR<3, +wiggle, SILT, no pain w/ passive stretch. RLE up on 2 pillows. VAC -125 cont, 75 mL s/s. Pain 8>4 p IV dose. LUE sling. Emesis x1, ondansetron eff. UOP 900 via urinal. Tmax 37.7. Latex band on + sign on door. Lg family in waiting rm, reminded 2 at a time. Helmet and 1 boot bagged in closet, other boot not recieved from ED.

      ---- OT/PT CO-TREAT  06/19/2025 11:05  Archuleta, Ben OTR/L ----
      NWB RLE x 6 wks in splint. LUE 5 lb limit so CANNOT USE CRUTCHES or standard walker. R hand dominant. Stand-pivot toward L w/ contact guard. Propels chair using R arm + L foot 150 ft. LB dressing min A w/ reacher. Own apt is 2nd floor walk-up, will stay at mother's single story house, brother Iosefa building ramp. Requires 20 in manual wheelchair w/ R elevating leg rest, drop-arm commode. Mother and brother did car transfer training, both safe.

      ---- DISCHARGE NOTE  06/21/2025 09:40  Pruszynski, Marek MD PGY3 ----
      Helmeted motorcyclist approx 35 mph, struck by florist's van turning L across his lane. No LOC, recalls event. HD1 washout + nail. HD2 no compartment syndrome, tertiary survey notable for ankle pain, CT showed posterior malleolus fx. HD4 closed w/o tension, flap not needed, ankle fixed and clavicle plated same anesthetic. HD6 therapy recs home w/ family. HD7 awaiting wheelchair. HD8 awaiting wheelchair, hospital loaner issued. Afebrile, incisions c/d/i. Some numbness first web space R foot, EHL 4/5, likely deep peroneal neurapraxia; if not better at 6 wks refer to Dr Castellanos-Wu (PM&R) for EMG.
      NWB R leg until 07/29. Pendulums L shoulder, no overhead. No driving. Job is ladders, attics, 75 lb units: off work through 09/15/2025, then seated duty if they have it. Nonunion risk discussed, about 1 in 6 need another operation. RETURN FOR FEVER, DRAINAGE, CALF PAIN, CHEST PAIN, OR PAIN NOT RELIEVED BY MEDICATION.

      ---- TRAUMA NAVIGATOR CALL  06/25/2025 14:30  Delacroix, Noemi RN ----
      Spoke w/ pt. Pain 3-4, oxycodone at night only, 9 left. Taking ASA both doses. Splint dry. Loaner chair has no leg rest and foot is swelling, elevate above heart. Suncrest DENIED rental chair ("crutches not trialed"), ref D-440127; Sandia Mobility will deliver once overturned, needs letter from MD. Short term disability form from HR (Carla, 505-555-0158) in Dr Thibodeaux's folder. Has retained atty Ramona Quill, Quill & Baca, for the crash claim, she wants a narrative of injuries and expected future care. Takes night class in controls at Manzano Technical, instructor needs note to finish online. Mother asking what to do about bathing. Told him lost boot is a question for Security.

      ADMINISTRATION RECORD, FINAL 24 H
      aspirin EC 81 mg PO BID, clot prevention, thru 07/29 | GIVEN 06/20 2104, 06/21 0851
      acetaminophen 975 mg PO q8h | GIVEN 1400, 2200, 0600
      methocarbamol 750 mg PO TID PRN spasm | GIVEN 2104
      oxycodone 5 mg PO q6h PRN (home Rx #20) | GIVEN 0230, pain 7, recheck 3
      polyethylene glycol 17 g daily | PT DECLINED
      bacitracin oint to forearm BID | GIVEN 0855
      cetirizine 10 mg daily (home med) | GIVEN 0851
      ENDED: cefazolin 2 g q8h 06/18; hydromorphone 0.5 mg IV PRN 06/18; enoxaparin 30 mg q12h 06/20

      RESULTS
      06/14 Hgb 14.8, WBC 13.1 H, lactate 2.6 H, INR 1.0, Cr 1.04
      06/15 CK 1,140 H, lactate 1.1
      06/20 Hgb 10.9 L, WBC 8.0, Plt 344, Cr 0.88
      06/14 CT head/C-spine/chest/abd: midshaft L clavicle fx, 2.3 cm shortening, otherwise negative
      06/15 CT R ankle: nondisplaced posterior malleolus fx, 30% of joint surface

      SCHEDULED: 07/08 Ortho Trauma (Thibodeaux), sutures + boot. 07/29 films. Outpt PT, Bosque Rehab, referral not yet sent.
  - id: b-03
    split: dev
    setting: general surgery ward
    age: 56
    sex: male
    ordinary:
      - The patient has a temporary colostomy.
      - The patient must not lift more than 10 pounds.
      - The patient is allergic to penicillin.
      - The patient needs daily wound packing.
      - The patient uses CPAP at night.
      - The patient was hospitalized for perforated diverticulitis.
    text: |
      ST. ODILIA REGIONAL - EVANSVILLE, IN
      SURGICAL SERVICES CHART COPY // NOT PART OF PERMANENT RECORD UNTIL SIGNED
      GRABOWSKI, DENNIS P // M // 56Y // DOB 01-27-1969 // MR# 30-66-214
      ADMIT 09-08-2025 // DISCH 09-16-2025 // SURGEON: FARAHANI, LEILA MD // PCP: STROUD, WM DO
      SPOUSE: COLLEEN 812-555-0109 (MYCARE PROXY Y) // DTR: PAIGE 812-555-0164 (PROXY N)
      INS: WABASH MUTUAL PPO GRP 4471 // EMP: TRI-RIVER BEVERAGE, ROUTE DRIVER
      ALLERGIES: PENICILLIN - HIVES AND WHEEZE AGE 30. TOLERATED CEFTRIAXONE THIS ADMIT.

      ACTIVE PROBLEMS
      Diverticulitis of large intestine w/ perforation and abscess [K57.20]
      Colostomy status [Z93.3]
      Superficial incisional surgical site infection [T81.41XA]
      Postoperative ileus, resolved [K91.89]
      Obstructive sleep apnea, CPAP 11 cm nightly [G47.33]
      Gout [M10.9]
      Hyperlipidemia [E78.5]

      MEDICATION ADMIN 09-16 (DUE / ACTION / BY)
      ALLOPURINOL 300 MG TAB DAILY / 0900 / ADM 0914 / RW
      ROSUVASTATIN 10 MG TAB HS / 2100 / FUTURE
      ACETAMINOPHEN 650 MG Q6H / 0600 / ADM 0552 / JO
      OXYCODONE 5 MG DAILY PRN DRESSING CHANGE / ADM 0940 / RW
      HEPARIN 5000 UNITS SQ Q8H, INPT ONLY / 0600 / ADM 0552 / JO
      INACTIVE ORDERS: CEFTRIAXONE 2 G Q24H + METRONIDAZOLE 500 MG Q8H (09-08 TO 09-13). HYDROMORPHONE PCA (OFF 09-12). LR 125 ML/HR (OFF 09-13). HOME INDOMETHACIN, STOP TAKING.

      DATA
      WBC 19.4 (09-08) > 14.0 (09-10) > 12.8 (09-13) > 8.7 (09-16)
      09-08 LACTATE 2.9, CREAT 1.41. 09-16 CREAT 0.96, K 4.0, HGB 12.2, ALB 3.0
      CT A/P 09-08: sigmoid diverticulitis, free air under diaphragm, fluid in pelvis and both gutters. Small R renal cyst, benign.
      PERITONEAL CX: E. coli (S ceftriaxone), B. fragilis. BLOOD CX NG FINAL.
      PATH S25-9917: sigmoid 19 cm, perforated diverticulitis, margins viable, 6 reactive nodes, no malignancy.

      >>> 09-08-2025 2310 BRIEF OP NOTE (FARAHANI)
      Indication: 3 d LLQ pain, suddenly diffuse at supper, rigid abd, T 102.1, HR 118. Procedure: ex lap, sigmoid colectomy, end colostomy (Hartmann), washout. Findings: purulent peritonitis, Hinchey III, bowel too edematous to join. L ureter seen and protected. Stump tagged w/ Prolene. EBL 150. 19 Fr Blake in pelvis. Counts correct x2. Wound class 4. Extubated. Wife updated in consult room.

      >>> 09-11-2025 1840 RN DAY SHIFT (R. WINTERNHEIMER)
      POD3. Abd distended, BS hypo, no flatus in pouch. NGT LIWS 650 bilious. NPO x chips. Stoma beefy red, budded. Midline staples OTA, sl pink inf aspect, marked. JP 40 serosang. K 3.4 repleted per protocol. Amb hall x3 w/ SBA + pole. CPAP on hold while NG in, HOB 30, 2L NC noc, cont pulse ox. PCA 9 demands/9 given. Asking if TV gets the Colts game. WCTM.

      >>> 09-15-2025 1115 WOUND/OSTOMY CONSULT, VISIT 3 (M. ADEYEMI-COLE CWOCN)
      LLQ end colostomy 35 mm, os at center, sits in a crease when he is upright. Flat wafer leaked x2 in 24 h, skin denuded 3 to 6 o'clock. Crusted w/ powder, changed to 2-pc SOFT CONVEX drainable + barrier ring + belt, seal holding. Pt emptied independently, cut wafer w/ cues. Change twice weekly. Lower midline open 5 x 2 x 2.5 cm, 90% granular, no tunneling. Pack daily w/ saline moist gauze, cover ABD. Wife observed but got woozy and does not think she can do packing; daughter might on weekends. Starter kit sent, monthly supplies thru Ohio Valley Ostomy Supply, fax 812-555-0181.

      >>> 09-16-2025 0720 PROGRESS/DISCHARGE (T. NAKAGAWA-REYES NP)
      COURSE TO DATE
      09-08 Hartmann for perforated diverticulitis.
      09-10 ileus, NGT placed. Await return of bowel function.
      09-12 gas in bag, NGT out, sips. CPAP resumed.
      09-13 pus at lower incision, 6 staples removed, fascia intact. Abx complete. Await return of bowel function.
      09-14 stool. Low fiber diet. Drain out.
      09-16 AF, VSS, eating 75%. Wt 231 lb from 243. Home today w/ HH.
      INSTRUCTIONS: No lifting over 10 lb for 8 wks, through 11-03. Binder when up. Low fiber 4 wks then advance, protein shake BID. Remaining staples out 09-23 in office. Colostomy is temporary. Has never had a colonoscopy; needs one via stoma and stump in about 8 wks, refer to Dr Oyelowo, Riverbend Digestive, flag OSA for sedation. Reversal Feb-March 2026 if scope is clear and wound healed. Call for dusky stoma, no output 48 h, fever >101, gush of pink fluid.

      >>> 09-16-2025 1305 CASE MANAGER (B. SCHAPKER RN)
      Hoosier Lantern Home Health, start of care 09-17, they want written wound and ostomy orders. Wabash authorized 6 nursing visits, we asked for 21; appeal open, case 0916-3382. Convex wafers need a separate necessity statement or supplier ships flat. Job is kegs and cases up to 160 lb, no light duty on routes, but HR (Mr Tenbarge) may have dispatch desk from mid October if restrictions are in writing, incl restroom access. FMLA received, due 09-30. Couple had a cruise booked 10-04, Harborlight Travel Protection physician statement left on chart. Paige phoned desk wanting to know what she should learn before Saturday. Own CPAP returned, biomed tag removed. Left via w/c 1250.

      >>> 09-18-2025 0905 OFFICE PHONE (S. LUTZ MA)
      Wife calling, pouch has held 3 days. Wound pink, no odor, no fever. R big toe "twinging," can he take the indomethacin. Per NP no, call Dr Stroud today for colchicine if it flares, stay on allopurinol. Also is popcorn ever allowed again. Not this month. Confirmed 09-23 at 2:15, Suite 240, use east garage as the skywalk is closed.
  - id: b-04
    split: test
    setting: cardiac step-down unit
    age: 68
    sex: female
    ordinary:
      - The patient has heart failure with reduced ejection fraction.
      - The patient takes apixaban.
      - The patient must limit sodium to 2 grams a day.
      - The patient had angioedema from lisinopril.
      - The patient needs to be weighed every morning.
      - The patient has a cardioversion planned for 12/17/2025.
    text: |
      OCMULGEE HEIGHTS HOSPITAL, MACON GA          PROGRESSIVE CARE UNIT 3 SOUTH
      CONTINUITY OF CARE DOCUMENT                  PRINTED 11/21/2025 15:51
      Hairston, Odessa V.    Female, 68    DOB 4/8/1957    MRN 002958813    CSN 61184420
      Stay: 11/12/2025 - 11/18/2025    Attending: Venkataraman, Priya MD    PCP: Dunwoody, Carl MD
      Coverage: Peachline Senior Gold HMO    Code status: FULL
      Health care agent: Terrence Hairston (son) 478-555-0132, has portal login
      Also calls: Wilhelmina Battle (sister) 478-555-0115

      ALLERGIES
      LISINOPRIL - ANGIOEDEMA, tongue, 2019. HIGH. NO ACE INHIBITOR, NO SACUBITRIL/VALSARTAN.
      Strawberries - itching. Low.

      HOSPITAL PROBLEMS
      * (Principal) I13.0 Hypertensive heart and kidney disease with heart failure
      I50.23 Acute on chronic systolic HF
      I48.19 Persistent atrial fibrillation, new
      N18.31 CKD 3a
      E61.1 Iron deficiency
      M17.0 Osteoarthritis both knees

      FLOWSHEET        11/12   11/14   11/16   11/18
      Standing kg      94.6    91.2    88.3    87.5
      Creat            1.52    1.44    1.27    1.24
      K                4.4     3.5     4.1     4.4
      NT-proBNP        7,820   --      --      2,140
      Other: hs-TnT 24 > 22, TSH 1.7, A1c 5.6, Hgb 12.1, ferritin 48, TSAT 13%, Mg 2.1
      TTE 11/13: LVEF 30% (45% in 2023), global hypokinesis, LA mod dilated, mod MR, no thrombus seen.
      CXR 11/12: pulm edema, small bilat effusions. Cath 2023: no obstructive CAD.

      CARDIOLOGY CONSULT   11/13/2025 8:20 AM   Ibrahim Sesay, MD
      Retired school cafeteria manager w/ nonischemic CM, 2 wks progressive DOE, 3 pillow orthopnea, up 15 lb. Church homecoming, ham x several days, and daily OTC naproxen for knees. Found in AF 140s in ED, duration unknown. BiPAP 4 h, now 3 L. JVP 15, irreg irreg, crackles 1/3 up, 2+ edema, warm. Never smoked. Mother had CHF in her 80s.
      Recs: IV diuresis goal net neg 1.5-2 L/day. NO diltiazem w/ this EF. CHA2DS2-VASc 4, start apixaban. She does not want TEE, so rate control now and cardioversion after 4 uninterrupted weeks. Hydralazine/nitrate given her angioedema. IV iron. Echo again in 3 months, EP referral for ablation, ICD only if EF stays 35 or less. Thank you for this intresting consult.

      NURSING NOTE   11/15/2025 5:58 AM   Joy Macaraeg, RN
      N: A/O x4, MAE. CV: AF 88-112, 5 bt NSVT 0212 asx, strip posted, Mg 1.7 > 2 g IV. BP 110s/70s. R: weaned to RA 94%, fine crax bases. GI: 2g Na, FR 1500, found pickles in bedside drawer, re-educated. I/O 1180/3050. Skin: intact, 1+ pitting to shin. Mobility: x1 w/ rollator. Lines: 22g L hand. Tele battery changed. Plan: standing wt before bkfst SAME SCALE.

      DISCHARGE SUMMARY   11/18/2025 11:14 AM   Priya Venkataraman, MD
      Retired school cafeteria manager w/ nonischemic CM, 2 wks progressive DOE, 3 pillow orthopnea, up 15 lb. BiPAP 4 h, now 3 L. Diuresed 7 kg, changed to PO torsemide 11/16 and held weight. On room air since 11/15. Remains in AF, 70-90 at rest. Creat back to baseline. Walked 200 ft w/ rollator, sat 95%. BP 112/68. NYHA III. DRY WEIGHT 193 LB.
      Weigh every morning; call for gain of 3 lb in a day or 5 in a week. Sodium 2 g/day, fluid 1.5 L. No NSAIDs. DCCV booked 12/17/2025, needs driver. Do not miss or hold apixaban before then or for 4 wks after. BMP 11/25. HF clinic 11/25. Referral to Dr Annika Roos (EP) to be written. Cardiac rehab when stable 6 wks.

      MEDICATIONS AT DISCHARGE, WITH LAST MAR ENTRY
      NEW apixaban 5 mg BID -- Given 11/18 0833
      NEW torsemide 40 mg qAM -- Given 11/18 0833
      NEW spironolactone 12.5 mg daily -- Given 11/18 0834
      NEW dapagliflozin 10 mg daily -- Given 11/18 0834
      NEW hydralazine 25 mg + isosorbide dinitrate 20 mg TID -- Held 11/17 1400 SBP 94; Given 11/18 0600
      CHANGED metoprolol succinate 100 mg daily (was 50) -- Given 11/18 0833
      acetaminophen 650 mg q6h PRN knees -- Given 11/17 2140
      STOP naproxen, amlodipine 5 mg, furosemide 20 mg, aspirin 81 mg
      Completed: furosemide 80 mg IV BID; ferric carboxymaltose 1000 mg IV x1 11/16

      TRANSITIONS PHARMACIST   11/19/2025 2:02 PM   Kwabena Frimpong, PharmD
      Reached pt, read bottles aloud. Still had old furosemide in pillbox, removed while on phone. Dapagliflozin rejected, PA REQUIRED, plan's form assumes diabetes, she is not diabetic; needs HF indication + EF. Has 14 days from bedside delivery. Vineville Apothecary (478-555-0170) will blister pack once they get a reconciled list and will cancel amlodipine auto refill. Teach-back on bleeding OK.

      PORTAL MESSAGE   11/20/2025 9:47 PM   from Terrence Hairston (proxy)
      Mom was 193 and 194 the last two mornings. Her eye doctor (Dr Pell) has her down for cataract surgery Dec 9 and wants a clearance letter, is that still ok? I need something for my job at the rail yard so I can take her on the 17th. Also Aunt Billie is doing the cooking and wants it written out what she can have for Thanksgiving.

      CARE COORDINATION   11/21/2025 10:30 AM   Lacey Turnipseed, RN
      Per Dr Sesay postpone cataract until February, letter to Dr Pell pending. Redbud Home Health opened case, RN 2x/wk + telescale, requesting call parameters. Meal benefit (28 low sodium meals, Hearthside Kitchens) needs diet order. Bibb Senior Ride application: physician section blank, cannot walk the 4 blocks to bus stop. Magnolia Court manager will move her to a ground floor unit w/ a doctor's note. Flu vaccine given 11/17 L deltoid. Survey may arrive by mail.
  - id: b-05
    split: dev
    setting: medical step-down unit
    age: 22
    sex: female
    ordinary:
      - The patient has type 1 diabetes.
      - The patient takes insulin glargine every night.
      - The patient needs a continuous glucose monitor.
      - The patient must carry nasal glucagon.
      - The patient needs breaks to check her blood sugar.
      - The patient is allergic to azithromycin.
    text: |
      PALOUSE RIDGE MEDICAL CENTER | INTERMEDIATE CARE (IMC) | SPOKANE WA
      ALL DOCUMENTS, OLDEST FIRST | EXPORT 02/02/2026
      NAME......... ESFANDIARI, ROYA
      DOB/AGE/SEX.. 08/14/2003 / 22 / F
      MRN.......... PR5530961
      ADM/DC....... 01/25/2026 - 01/29/2026
      PLAN......... EVERGREEN SUMMIT POS, DEPENDENT OF FATHER
      STUDENT...... LATAH STATE UNIV, SENIOR, GEOLOGY
      CONTACT 1.... MAHNAZ ESFANDIARI, MOTHER, 425-555-0119 (NO PORTAL ACCT)
      CONTACT 2.... TESS OKERLUND, ROOMMATE, 509-555-0152
      ALLERGY...... AZITHROMYCIN (HIVES)
      HT/WT........ 165 CM / 57 KG

      DX
      E10.10 TYPE 1 DIABETES W/ KETOACIDOSIS W/O COMA, NEW ONSET
      N17.9 AKI, PRERENAL, RESOLVED
      E87.6 HYPOKALEMIA, RESOLVED
      J10.1 INFLUENZA A
      L70.0 ACNE

      CHEMISTRY
      01/25 2105 GLU 548* NA 131 K 4.9 CL 96 CO2 8* GAP 27 CR 1.32 BHB 7.4 VBG PH 7.13*
      01/26 0400 GLU 231 K 3.2 CO2 14 GAP 17 PHOS 1.9
      01/26 1600 GLU 164 K 3.9 CO2 20 GAP 10 PH 7.36
      01/29 0530 GLU 138 K 4.1 CO2 25 CR 0.66
      A1C 12.4%. C-PEPTIDE 0.3 L. GAD65 AB >250 H (RESULTED 01/31). TSH 2.2. TTG-IGA <2.
      RESP PCR: FLU A DETECTED, COVID/RSV NOT DETECTED. CXR CLEAR. UA GLUCOSE 4+ KETONES 3+.

      [ED PROVIDER] 01/25/26 2150 -- H. Brandvold DO
      22F brought by roommate for vomiting x1 day and "breathing funny." Fever/cough since Friday. On questioning 5-6 wks of thirst, filling her water bottle 8x a day, up at night to urinate, blurry lecture slides, lost 12 lb despite being hungry all the time. No PMH. Aunt has hypothyroidism. T 38.3 HR 126 RR 30 BP 104/62. Alert, dry, Kussmaul, abd soft. LR 2 L, insulin gtt 0.1 unit/kg/h after K back. Droplet precautions. Admit IMC. Critical care time 45 min exclusive of procedures.

      [RN NOC] 01/26/26 0705 -- P. Tuiasosopo RN
      DKA protocol, FSBG q1h 412-355-298-260-231-204-188. Gtt 5.7 > 2.9 u/h, dual verified c charge. IVF to D5 1/2NS + 20K @150 at 0400. K 3.2, gtt paused, riders x4, c/o burning, slowed, resumed when 3.6. ST 100s. Neuro q2 WNL. No emesis since 0100. PIV x2 bilat AC, L one positional, pump beeps when she texts. Mom driving over the pass, ETA noon if chains not req'd.

      [ENDOCRINE CONSULT] 01/27/26 1230 -- Z. Mukherjee MD
      New type 1, DKA precipitated by flu. Gap closed 01/26, overlapped to SQ last evening. Glargine 14 units nightly. Lispro 1 unit per 15 g carb plus 1 per 60 over 150. Expect honeymoon w/ falling needs, basal must never be skipped. Needs CGM from day of discharge. Pump discussion in 3 months. Do not buy new glasses for 6 wks, lens swelling will settle. I am inpatient only: refer to Inland Diabetes Associates (Dr Whitcomb), within 2 wks. Student health can bridge.

      [DIABETES EDUCATION] 01/28/26 1500 -- L. Arriaga RD CDCES
      90 min, pt + mother + roommate. Self injected lunch dose, good technique. Counted tray correctly (62 g). Had BG 64 at 1120 after walking laps, felt shaky, treated w/ juice, rule of 15 reviewed. Ketone strips if >250 or ill. Must carry nasal glucagon and fast carbs at all times, Tess practiced w/ trainer. Sample sensor placed back of L arm, 10 day wear. Needs breaks to check glucose and eat in class, exams and at work (belay staff, Basalt Climbing Gym). Check before driving or belaying. Mother asked about Persian rice portions and saffron tea, handout given. Big question is required field camp in Montana 06/01-07/10, tents, 2 h from a hospital. Doable w/ written plan, cooler and backup supplies.

      [HOSPITALIST DC] 01/29/26 1010 -- A. Feinstein-Obi MD
      #DKA. New type 1, DKA precipitated by flu. Gap closed 01/26, overlapped to SQ last evening. Sugars 112-204 past 24 h apart from one low. Antibodies pending.
      #Flu A. Afebrile 48 h, finish oseltamivir 01/30.
      #AKI. Resolved w/ fluids.
      #FEN. Consistent carb, replete lytes prn.
      #Dispo. Home to apartment, mother staying one week. Class 02/04, work 02/09. Missed petrology exam 01/27, note requested for Dean of Students. Medical ID advised. Pneumococcal vaccine at follow up. Time spent >30 min.

      EMAR SNAPSHOT
      INSULIN GLARGINE 14 UNITS SUBQ HS > 01/28 2110 GIVEN, ABD, SELF ADMIN W/ RN
      INSULIN LISPRO PER RATIO AC > 01/29 0805 GIVEN 4 UNITS, BG 138, 58 G
      OSELTAMIVIR 75 MG PO BID X5 D > 01/29 0805 GIVEN
      GLUCAGON 3 MG NASAL PRN SEVERE LOW > DISCHARGE RX, 2 PACK
      ONDANSETRON 4 MG ODT Q8H PRN > LAST 01/26 0040
      BENZOYL PEROXIDE 5% WASH > HOME MED, NOT STOCKED
      DISCONTINUED: REGULAR INSULIN INFUSION 01/26 2300; KCL IV 01/26; K-PHOS 01/27; ENOXAPARIN 40 MG 01/28

      [POST DISCHARGE CALL] 02/02/26 1120 -- J. Stillwater RN
      Fasting 104-131, no ketones, one 68 after walking uphill to campus. Told her antibody confirms type 1. Sensor runs out 02/07 and Evergreen DENIED refills, wants "6 months of insulin use," ref EV-26-01877. Expedited appeal to Dr Mukherjee. Fingersticks meanwhile. College Hill Pharmacy says plan prefers a different glargine pen and needs OK to switch, also pen needles were left off. Campus Access Center form (stop-the-clock exams, phone allowed for alarms) and field camp health form (Prof. Ainsworth) both faxed here, she doesnt have a PCP yet. Gym manager wants release to work. Father left message, would like someone to explain the diagnosis since he could not come. Inland has not received referral, resent. Rates her stay 9/10, room was cold.
  - id: b-06
    split: test
    setting: trauma step-down unit after a fall at work
    age: 47
    sex: male
    ordinary:
      - The patient has six broken ribs on the right side.
      - The patient must not fly until cleared.
      - The patient must not climb ladders.
      - The patient needs a Spanish interpreter.
      - The patient has a lung nodule that needs a follow-up CT.
      - The patient takes metformin.
    text: |
      CAPE FEAR LANDING HOSPITAL * WILMINGTON NC * SURGICAL/TRAUMA STEPDOWN (STSU)
      ##### WORKERS COMPENSATION ACCOUNT - DO NOT BILL GROUP HEALTH #####
      GALLEGOS ORTUNO, RAMIRO     47 M     DOB 12/05/1977     MRN 88-104-772
      ADMITTED 04/22/2025     DISCHARGED 04/28/2025     REPRINT 05/07/2025
      LANGUAGE: SPANISH, INTERPRETER NEEDED = YES
      CARRIER: LONGLEAF INDEMNITY CLM WC-2504-613, DOI 04/22/2025
      EMPLOYER: TIDEWATER GUTTER & ROOF, SUPV. DALE HINSON 910-555-0137
      WIFE: MARICELA 910-555-0121     SON: ADRIAN, 23, PORTAL PROXY
      ALLERGIES: NO KNOWN DRUG ALLERGIES. MORPHINE = ITCHING (SIDE EFFECT)

      CODED DX
      S22.41XA MULTIPLE FX RIBS, RIGHT (4 THRU 9)
      S27.2XXA TRAUMATIC HEMOPNEUMOTHORAX
      S27.321A CONTUSION OF LUNG, UNILATERAL
      S02.5XXA FX OF TOOTH
      W11.XXXA FALL FROM LADDER
      R91.1 SOLITARY PULMONARY NODULE
      E11.9 TYPE 2 DM
      F17.210 CIGARETTES, 1/2 PPD X 25 Y

      LINES/DRAINS/AIRWAYS
      CHEST TUBE R 28 FR, IN 04/22, OUT 04/26. ESP CATHETER R T6, IN 04/23, OUT 04/26, TIP INTACT. PIV X2 OUT.

      IMAGING AND LABS
      CT CHEST 04/22: Fractures R ribs 4-9, 6 and 7 displaced, no flail. Moderate hemopneumothorax. RLL contusion. INCIDENTAL 7 mm solid nodule L upper lobe, CT advised in 6-12 months.
      CT HEAD, SPINE, ABD/PELVIS 04/22: No injury. No aspirated tooth fragment.
      CXR 04/28: Trace R apical pneumothorax, unchanged. CXR 05/06: Apex 4 mm, smaller. Blunted R angle.
      HGB 14.9 / 12.6 / 12.4 (04/22, 04/24, 04/27). CREAT 0.91. TROPONIN NEG X2. A1C 7.6. POC GLUCOSE 128-212.

      04/23/2025 0915 ACUTE PAIN SERVICE CONSULT - K. LINDGREN-ACHEBE MD
      Video interp #40317. 47M roofer, extension ladder kicked out on wet deck, fell approx 12 ft landing R chest on railing. No LOC. Chest tube in trauma bay, 450 mL out. Asked to see for splinting. Pain 9/10 w/ cough, pulling only 600 on IS, 4 L NC. Itched all night on morphine. Erector spinae catheter placed under US, ropivacaine 0.2% at 10 mL/h. 30 min later pain 4, IS 1250. Schedule APAP + NSAID, change to oxycodone. If IS falls under 1000 again trauma should revisit plating.

      04/24/2025 1900 SHIFT SUMMARY - D. PRIDGEN RN
      AAOx4 per interp. SR 80s. 2L 95%, dim R base, splints c pillow, prod cough old bld. CT -20 sxn, no AL, + tidaling, 110 ss/12h, no crepitus, drsg occl. ESP site CDI, denies tinnitus/metal taste. IS 1500 x10 q1h WA, flutter valve per RT. OOBTC all meals, amb 2 laps. ACHS 164/212/171, covered. Soft diet d/t front tooth. No BM x3d, supp offered, declined. Coworkers brought truck keys + tamales.

      04/28/2025 1040 TRAUMA DISCHARGE - W. BOATWRIGHT PA-C
      47M roofer, extension ladder kicked out on wet deck, fell approx 12 ft landing R chest on railing. No LOC. Chest tube in trauma bay, 450 mL out. Regional catheter HD2 w/ good effect, fixation not needed. Water seal 04/25, tube pulled 04/26, trace apical ptx stable on two films. RA since 04/26, 96% walking. IS 2250. Metformin held 48 h for contrast then resumed. Tooth #8 broken through dentin, cold sensitive, no dental coverage in house, needs outpatient dentist. Nodule explained w/ interpreter, NOT injury related, PCP to own. Has not smoked since admit, wants to stay quit, declined patches.
      ACTIVITY: No ladders or roofs. Lift max 15 lb. NO AIR TRAVEL until 2 wks after an xray shows lung fully up. No diving. Sleep in recliner OK. No rib belt. Chest drsg off in 48 h. Instructions printed in Spanish.

      MED ADMIN HX / HOME GOING
      ACETAMINOPHEN 1 G Q8H ........ LAST 04/28 0600 ... CONTINUE
      IBUPROFEN 600 MG Q8H W/ FOOD . LAST 04/28 0800 ... 10 MORE DAYS
      LIDOCAINE 5% PATCH X2, 12 H .. ON 04/28 0800 ..... CONTINUE
      OXYCODONE 5 MG Q6H PRN ....... LAST 04/27 2215 ... #15, NO REFILL
      METFORMIN 1000 MG BID ........ LAST 04/28 0800 ... CONTINUE
      ATORVASTATIN 20 MG HS ........ LAST 04/27 2100 ... CONTINUE
      STOPPED: MORPHINE IV 04/23, KETOROLAC 15 MG IV 04/25, ROPIVACAINE 04/26, ENOXAPARIN AND SLIDING SCALE 04/28

      05/06/2025 1330 TRAUMA CLINIC - S. HALLORAN MD
      In person interpreter (Beatriz). Here w/ wife. Sore w/ sneezing and rolling over, off oxycodone x3 days. Walks 20 min. No SOB, no clicking. Sat 98%, BP 126/80. Tube site healed, stitch removed. Still not smoking. Film not quite resolved so flight restriction stands; they hold tickets 05/17 to a niece's wedding in Chicago, Bluewing Air will credit w/ a letter. Could go by car w/ stops. May do shop or phone work 4 h/day from 05/19, no ladders, no harness, 15 lb. Full duty estimate mid July. PT for R shoulder stiffness 2x/wk x 4 at Port City Therapy. RTC 05/27 w/ CXR. Letter to PCP Dr Amaya (Clinica del Puerto) re chest CT in October and A1c.

      05/07/2025 0850 UTILIZATION / COMP DESK - F. MCKOY
      Longleaf nurse case mgr Gwen Sattler (910-555-0188) requests work status and treatment plan. Lidocaine patches denied as off formulary, pt using OTC 4%. Crown at Seagrass Dental (Dr Phan) pended until we state tooth broke in the fall; it is missing from employer's first report. Mr Hinson asking whether he can drive the supply truck. Son messaged, "what is the spot on the lung, my mom is worried and didnt follow it all," routed to Dr Halloran. Interpreter booked for 05/27.
  - id: b-07
    split: dev
    setting: general medicine ward
    age: 79
    sex: male
    ordinary:
      - The patient had a bleeding duodenal ulcer.
      - The patient takes warfarin.
      - The patient has a mechanical aortic valve.
      - The patient must avoid NSAIDs.
      - The patient needs large-print instructions.
      - The patient needs antibiotics before dental work.
    text: |
      MERRIMACK FALLS GENERAL HOSPITAL                       LOWELL, MASS.
      CLINICAL RESUME WITH ATTACHMENTS                       JOB 448190  03/16/26
      HAGOPIAN, ARAM S.     AGE 79   SEX M   BIRTH 10/30/46     HOSP NO. 19-47-03
      WARD: 5 EAST, MEDICINE TEAM C      ADMITTED 03/04/26      DISCHARGED 03/10/26
      RESIDES: CANAL HOUSE SENIOR APTS (INDEPENDENT)     RETIRED WATCH REPAIRER
      MEDICARE A/B + BAYPATH SUPPLEMENT; PART D SILVERLINE RX
      PROXY (NOT INVOKED): NIECE, ANI TERZIAN 978-555-0148, PORTAL YES
      BROTHER: HRANT, FRESNO, 559-555-0112
      COMMUNICATION NEED: LOW VISION. LARGE PRINT 20 PT.
      ALLERGIES: TETRACYCLINE (BLISTERING RASH)

      FINAL DIAGNOSES:
      1. DUODENAL ULCER, ACUTE, WITH HEMORRHAGE, K26.0
      2. ACUTE BLOOD LOSS ANEMIA, D62
      3. MECHANICAL AORTIC VALVE (BILEAFLET, 2008), Z95.2
      4. LONG TERM ANTICOAGULANT USE, Z79.01, INR GOAL 2.0-3.0
      5. LUMBAR STENOSIS, M48.061
      6. PRIMARY OPEN ANGLE GLAUCOMA, BILATERAL, SEVERE, H40.1133

      CUMULATIVE LAB
      DATE    HGB    INR   BUN   CREAT
      03/04   6.6    4.6   61    1.3
      03/05   8.3    1.7   48    1.2
      03/07   8.5    1.3   24    1.0
      03/10   8.9    2.1   17    1.0
      03/13   9.3    2.4   -     -
      PLT 198. FERRITIN 21. LFT NORMAL. GASTRIC BX: REACTIVE GASTROPATHY, NO H. PYLORI.
      BLOOD BANK: O NEG. 3 UNITS RBC, NO REACTION. ECHO 03/06: EF 60, VALVE WELL SEATED, MEAN GRADIENT 12.

      ATTACHMENT 1. GI CONSULT AND ENDOSCOPY, 03/05/26, N. CHAUDHRY MD
      This is a 79 year old gentleman on warfarin with three days of black stool who became faint in the mail room of his building. He had been taking ibuprofen 600 mg three times a day for two weeks for his back and did not think of it as a medicine. Pressure 88/52 on arrival. Transfused, given low dose vitamin K. EGD today shows a 12 mm ulcer in the anterior bulb with nonbleeding visible vessel, Forrest IIa, injected with epinephrine and two clips placed. Esophagus normal. PPI infusion 72 hours, twice daily for 8 weeks, then daily for as long as he is anticoagulated. No NSAIDs ever. Biopsy can be falsely negative during a bleed, will revisit in the office. Clips are MRI conditional, card given. Dictated but not read.

      ATTACHMENT 2. NURSING 11P-7A, 03/08/26, S. KEO RN
      Ox3. Hep gtt 12 u/kg/h, aPTT 64 therapeutic x2, next AM. 0 melena, sm brn BM x1. VSS, orthos neg. Valve click aud. Abd s/nt. Up c cane + 1, announce self on entering, cannot see to the sides. Call bell clipped R. Ecchymosis bilat arms fr draws. Gtts OU given. Clocks went ahead 0200, I&O is for 7 hrs. Pt pointed out the wall clock was already 4 min slow. Slept fair.

      ATTACHMENT 3. HOSPITAL COURSE, 03/10/26, E. VASQUEZ-BYRNE MD (INTERN), COSIGNED R. ADLER MD
      This is a 79 year old gentleman on warfarin with three days of black stool who became faint in the mail room of his building. EGD today shows a 12 mm ulcer in the anterior bulb, two clips placed. No rebleeding. After discussion with his cardiologist Dr Papadakis, warfarin was restarted 03/06 and heparin without bolus 03/07, continued until INR was 2. Aspirin, which he had taken since the valve surgery, is stopped for good. He is not a candidate for the newer anticoagulants because of the valve; niece asked twice. Iron given IV. Back pain fair on acetaminophen; he would like to see Dr Mbeki at the Spine Center about an injection, but warfarin is not to be interupted for 3 months. PT cleared for home with cane and services. Reminded that he needs amoxicillin before dental work. Condition improved. BP 124/66, P 72, 68 kg.

      MEDICATIONS (MAR TIME OF LAST DOSE IN BRACKETS)
      WARFARIN 4 MG EVERY EVENING, WAS 5 MG [03/09 1800]
      PANTOPRAZOLE 40 MG BID THROUGH 04/30, THEN DAILY [03/10 0730]
      FERROUS SULFATE 325 MG MON WED FRI [START AT HOME]
      ACETAMINOPHEN 650 MG TID, MAX 2 G [03/10 0800]
      LATANOPROST 0.005% 1 GTT OU HS [03/09 2100]
      DORZOLAMIDE-TIMOLOL 1 GTT OU BID [03/10 0800]
      AMOXICILLIN 2 G ONE HOUR BEFORE DENTAL WORK [N/A]
      DISCONTINUED: IBUPROFEN; ASPIRIN 81; HEPARIN INFUSION 03/10; PHYTONADIONE 2.5 MG IV X1 03/04; IRON SUCROSE 200 MG X3

      ATTACHMENT 4. CONTINUING CARE, 03/10/26, M. SOUSA RN
      Spindle City VNA for INR draws twice weekly, CBC weekly x3, home PT; face to face form needs homebound wording. Elder services will add a homemaker (Mrs Dang) 4 h/wk, agency wants a short list of what to watch for. Does not drive. Valley Wheels paratransit certification expires 03/31, medical page to PCP Dr Rosenblum. Discharge papers printed in regular type by mistake, redone. Brother telephoned, hard of hearing, asks for something in writing. Cane and loupe returned from ED.

      ATTACHMENT 5. ANTICOAGULATION SERVICE, 03/13/26, T. O'DRISCOLL RPH
      INR in range, same dose, recheck 03/17. Stools dark green on iron, not tarry. Niece cleared out two bottles of ibuprofen and some Alka-Seltzer. He cannot tell the 4s from leftover 5s by color; asked Pawtucket Pharmacy to collect old supply and use talking labels. Silverline limits pantoprazole to 30 per month, quantity exception needed before 03/24. Dr Szeto's dental office has him for deep cleaning 04/14 and faxed asking if warfarin should be held. It should NOT. Reply to be drafted.

      RETURN: PCP 03/19/26. CARDIOLOGY 04/02/26. GI 05/05/26.
      DIET AT DISCHARGE: REGULAR, KEEP GREENS CONSISTENT WEEK TO WEEK. PARKING VOUCHER ISSUED TO FAMILY X1.
      CC: ROSENBLUM, PAPADAKIS, CHAUDHRY, FILE
  - id: b-08
    split: test
    setting: surgical short-stay ward
    age: 41
    sex: female
    ordinary:
      - The patient had her gallbladder removed on 07/24/2025.
      - The patient has a bile duct stent that must be removed.
      - The patient is allergic to chlorhexidine.
      - The patient must not lift more than 15 pounds.
      - The patient needs a low-fat diet.
      - The patient gets severe nausea after anesthesia.
    text: |
      Willamette Crossing Hospital, Salem OR  ::  ACUTE CARE SURGERY  ::  Stay Report
      HUYNH, BICH-NGOC ("BEA")  ::  F 41  ::  DOB 02/23/1984  ::  MRN W6620917
      Arrived 07/21/2025 0340  ::  Left 07/28/2025 1415  ::  Unit 2 Surgical, rm 218
      Attending COLM FITZWILLIAM MD  ::  PCP Hana Yoshimura FNP
      Cascadia Choice Silver, ID CC90417726  ::  Lead teacher, Little Alders Preschool
      Contacts: Linh Huynh (sister) 503-555-0163, portal delegate; Tuan Huynh (father) 503-555-0104

      ALLERGY  CHLORHEXIDINE, raised weeping rash in shape of prep, NEW 07/25/25. Use povidone-iodine.
      FYI FLAG  SEVERE POSTOP NAUSEA/VOMITING

      PROBLEMS THIS STAY
      K85.10 Biliary acute pancreatitis, no necrosis
      K80.10 Gallstones w/ chronic cholecystitis
      K91.89 Postprocedural bile leak, cystic duct stump
      L23.3 Allergic contact dermatitis, drug on skin
      CHRONIC: J45.20 mild intermittent asthma; E66.811 obesity class 1 (BMI 31)

      RESULTS REVIEW
      Lipase 3,860 (07/21), 410 (07/23), 88 (07/27)
      T bili 2.1, 0.9, 1.2 and ALT 312, 148, 71 on the same dates
      WBC 13.2, 9.1, 9.8. Hgb 12.7. Creat 0.7. Ca 9.0. TG 132.
      US RUQ 07/21: many small stones, wall 3 mm, CBD 6 mm.
      MRCP 07/22: interstitial edema of pancreas, duct clear, stone presumed passed.
      Drain fluid bilirubin 07/25: 19.6
      Surg path: chronic cholecystitis, cholelithiasis, no dysplasia.

      ORDERS / ADMINISTRATIONS
      acetaminophen tab 1,000 mg q8h :: Given 07/28 0610 :: home yes
      ibuprofen tab 400 mg q6h PRN :: Given 07/27 1930 :: home yes
      ondansetron ODT 4 mg q8h PRN :: Given 07/26 1750 :: home #10
      triamcinolone 0.1% cream BID x 10 d, avoid incisions :: Given 07/28 0900 :: home yes
      loratadine 10 mg daily :: Given 07/28 0900 :: home yes
      albuterol HFA 2 puffs q4h PRN :: none used :: prior to admission med
      [D/C] hydromorphone 0.4 mg IV q3h PRN, 07/26
      [D/C] piperacillin-tazobactam 3.375 g q8h, 07/27
      [D/C] scopolamine patch, removed 07/27
      [D/C] CHG bath daily, SEE ALLERGY
      [ONCE] indomethacin 100 mg PR, 07/26 in endoscopy

      -- Surgery H&P, 07/21/2025 0615, Imani Prescod MD (R2) --
      41F w/ epigastric pain boring to back since 2200 after a fried dinner, emesis x5. Three shorter attacks since spring that she put down to heartburn. Alcohol: a glass of wine at holidays. No tobacco. No prior abd surgery; vomited for a full day after tonsillectomy. Lives w/ her 9 y/o son and her father. Sister also had gallbladder out. AF, HR 98, BP 136/84, faint icterus, tender epigastrium, no peritonitis. ROS o/w neg x10. Mild gallstone pancreatitis, BISAP 0. LR, clears as tolerated, lap chole this admission when pain settles.

      -- Nursing, 07/25/2025 0630, Oksana Melnyk RN --
      POD1 lap chole. N/V x4 overnoc despite patch + ondans, finally settled 0400. Lap sites x4 glue intact. JP was s/s, NOW GREEN-BROWN 180 mL/8h, Dr Prescod to BS, fluid sent, NPO. Also red itchy rash nipple line to hips w/ sharp square edges, orange prep washed off, photo to media tab. No wheeze/facial swelling. T 37.6 HR 96. Vdg amber. Amb x1. SCDs refused, too itchy. Phone charger borrowed from 220, return pls.

      -- GI Procedure Consult, 07/26/2025 1120, Farid Nazarian MD --
      Asked to see for bilious drain output, 340 mL yesterday. ERCP under propofol only, no gas, no emesis afterward. Contrast leak at cystic stump, no retained stone. Small sphincterotomy, 10 Fr x 7 cm plastic stent. Pancreatic duct not entered. STENT IS TEMPORARY AND MUST COME OUT in 4-6 wks, risk of cholangitis if forgotten. Entered in stent registry. Our office is out of network for her plan, so will need an exception or transfer to Dr Sorrel at Santiam Endoscopy.

      -- Discharge Summary, 07/28/2025 1150, Greta Aaberg PA-C --
      41F w/ epigastric pain boring to back since 2200 after a fried dinner, emesis x5. Mild gallstone pancreatitis, BISAP 0. Pain settled and she underwent lap cholecystectomy 07/24/2025, dense adhesions, short friable duct, drain left. Course c/b PONV, prep rash and bile leak, stented 07/26. Drain 60 then 25 mL, now straw colored. Tolerating solids. Lap chole this admission when pain settles. Going home WITH drain, record output twice daily, demonstrated back.
      Low-fat diet x 6 wks. No lifting over 15 lb until 08/21, this includes toddlers. Off work until 08/11. No pool. ED for fever, yellow eyes or worse pain. Refer Dr Ekwueme, Capitol Allergy, for chlorhexidine testing; tell dentist too, it is in mouth rinse and she has gum treatment at Mill Creek Periodontics in September. Drain check 08/01.

      -- Nurse Line, 07/30/2025 1005, Marisela Duke RN --
      Sister calling w/ pt beside her. Drain 10-15 a day, clear yellow. Rash fading. Loose stool after pho, otherwise eating OK. Preschool director (Ms Vandehey) needs dates + limits to arrange a floater. Paid leave certification uploaded. Pt is summoned for jury duty 08/05, Marion County, needs deferral note. Father does the cooking and wants a food list, reads Vietnamese best. Linh asks if stent sets off airport scanners, no.

      -- Revenue Integrity, 07/31/2025 1540, P. Strand --
      Cascadia approved 07/21-07/25 only, remaining days denied as "exceeds goal length of stay for cholecystectomy." Reviewer seems not to have had ERCP report. Physician appeal due 08/29, ref 7731-A. Stent removal tentatively 08/28, authorization not yet requested. Duplicate account closed.
  - id: b-09
    split: dev
    setting: emergency department and observation unit
    age: 63
    sex: female
    ordinary:
      - The patient has a stone in her left ureter.
      - The patient has only one kidney.
      - The patient has a ureteral stent in place.
      - The patient is allergic to iodinated contrast.
      - The patient has a ureteroscopy planned for 10/23/2025.
      - The patient needs frequent restroom breaks.
    text: |
      BIG SIOUX COMMUNITY HOSPITAL  EMERGENCY DEPT / CLINICAL DECISION UNIT  SIOUX FALLS SD
      ED LEGAL RECORD + ADDENDA      ACCT E25-279-0116      MRN 514208
      FOOLBEAR, DARLENE K      63YO F      DOB 05/16/1962      74.8 KG STATED
      ARRIVAL 10/06/2025 04:12 PRIVATE CAR      ESI 2      ROOM 9 > OR > CDU 3
      DISPO 10/08/2025 13:20 HOME
      INS PRAIRIE EDUCATORS TRUST      EMP SPLIT ROCK SCHOOL TRANSPORT (BUS DRIVER, CDL)
      PCP M. HOOGENDYK MD      CONTACT JOLENE, DAUGHTER, 605-555-0139, PORTAL PROXY ON FILE

      **ALLERGY** IODINATED CONTRAST: HIVES + THROAT TIGHTNESS 2014
      **ALERT** SOLITARY LEFT KIDNEY. AVOID NSAIDS.

      IMPRESSION / HISTORY
      N13.2 HYDRONEPHROSIS W/ URETERAL CALCULUS, LEFT
      N17.9 ACUTE KIDNEY INJURY
      E87.5 HYPERKALEMIA
      Z90.5 ABSENT R KIDNEY (REMOVED 2014, BENIGN ONCOCYTOMA)
      I10 HTN
      K21.9 GERD

      EVENT LOG 10/06
      04:19 VS 178/96 P104 R20 T98.8 98% PAIN 10
      04:31 IV 20G RAC X2 ATTEMPTS, RAINBOW DRAWN
      04:36 KETOROLAC 15 MG IV ORDERED; 04:38 CANCELLED BY PHARMACY, NOT GIVEN
      04:42 HYDROMORPHONE 0.5 MG IV GIVEN, ONDANSETRON 4 MG IV GIVEN
      05:05 BLADDER SCAN 20 ML
      05:20 TO CT VIA CART
      05:52 CRITICAL K CALLED, READ BACK
      06:01 REGULAR INSULIN 5 UNITS IV + D50 25 G GIVEN; GLUCOSE 142 AT 07:00
      06:10 UROLOGY PAGED; 06:24 REPAGED
      06:48 CONSENT FOR SURGERY SIGNED, EARRINGS AND WATCH TO SECURITY ENVELOPE 2291
      07:02 REPORT TO PREOP, WARM BLANKET PROVIDED, SIDE RAILS UP
      07:15 CEFAZOLIN 2 G IV SENT W/ PT TO OR

      TESTS
      CREAT 3.4 (10/06), 2.2 (10/07), 1.5 (10/08), 1.2 (10/13). BASELINE 1.1
      K 6.0 THEN 4.6. WBC 10.6. HGB 13.3. CA 10.1. URIC ACID 5.8. PTH 41
      UA: BLOOD 3+, NITRITE NEG, WBC 0-2. CULTURE NO GROWTH
      CT ABD/PELVIS WITHOUT: 8 mm L proximal ureteral stone, 1050 HU, moderate hydronephrosis. 3 mm lower pole stone. R kidney surgically absent.
      EKG: SINUS, NO PEAKED T, QRS 88

      TRIAGE 10/06/2025 04:19 - B. NYGAARD RN
      C/o L flank pain woke her 2300, comes in waves, vomit x3, "can't get comfortable." No void since supper. Pacing. States only has the 1 kidney. Denies fever/CP. Travel screen neg. Falls screen neg. Asks us to call bus barn by 0530 so route 14 gets a sub, done, spoke c Arlo.

      PHYSICIAN 10/06/2025 06:30 - O. DEMIRCI MD
      63F s/p R nephrectomy w/ 7 h L renal colic and anuria. First stone. Drinks very little on workdays as there is no restroom on route, and chews 6-8 Tums daily for heartburn. Uncomfortable, L CVAT, abd soft, no pulsatile mass. MDM: considered AAA, pyelo, diverticulitis. Obstructed solitary kidney w/ AKI and hyperK, no sign of infection. K shifted. Needs emergent decompression. NPO since 1800. Dr Wieczorek accepts. I personally reviewed the images and tracing.

      UROLOGY 10/06/2025 08:45 - J. WIECZOREK MD
      Cysto, L 6 Fr x 24 cm double J placed over wire, position by fluoro, no contrast used. Brisk clear efflux. No string. Stone NOT treated today. Watch for post obstructive diuresis, BMP q8h. Ureteroscopy w/ laser 10/23/2025 at Falls Park Surgery Center, urine cx one week before. Stent will cause urgency, frequency, some blood. 24 h urine 6 wks after. Should establish w/ nephrology (Dr Anand, Dakota Kidney).

      CDU NURSING 10/07/2025 18:30 - A. GEBREMEDHIN RN
      UOP 4.1 L/24h pink, 0 clots, slowing. 1/2NS repl 0.5:1, SL'd at 1600, PO good. Up ad lib to BR q45-60 min, flank twinge c voiding 3/10, APAP c relief. Tele NSR. BP 142/84. Lytes ok. Straining all urine, nothing. Obs notice signed. Beading at bedside, watch for needles in linen. Dtr here 1700 c grandkids. Anticipate DC AM if Cr cont down.

      CDU DISCHARGE 10/08/2025 11:50 - R. TVEIT CNP
      63F s/p R nephrectomy w/ 7 h L renal colic and anuria. First stone. NPO since 1800. Stented day of arrival, diuresis has tapered, creatinine more than halved, K normal. Eating, pain controlled without opioid since 10/06. Fluids 2.5-3 L a day, low salt, normal food calcium. No bus driving while stent is in; may do office work from 10/13 provided she has frequent restroom breaks, at least hourly. COME BACK AT ONCE FOR FEVER OR NO URINE FOR 6 HOURS. Verbalized understanding.
      TAKE: tamsulosin 0.4 mg nightly (last given 10/07 21:00); amlodipine 5 mg daily, new (10/08 08:10); acetaminophen 1000 mg q8h PRN (10/08 06:00); famotidine 20 mg daily, new (10/08 08:10).
      HOLD: lisinopril 20 mg until PCP restarts.
      STOP: calcium carbonate chews; vitamin C 1000 mg; any ibuprofen.

      ED FOLLOW-UP OFFICE 10/14/2025 10:15 - C. RUNNING RN
      Gave pt yesterday's creatinine. Voiding about hourly, no fever. Open items per pt:
      Surgery center preadmission nurse wants history, allergies and med list by 10/17.
      Prairie Educators has not authorized the ureteroscopy, suggests trial of passage 4-6 wks first. Auth 25-71904. Reviewer apparently unaware of single kidney, sent to urology for urgent letter.
      Transportation director (Mrs Aadland) needs work note. DOT card expires 11/30, examiner at Midland Occupational wants treating doctor's statement on kidney function and BP.
      Falls Drug keeps texting that lisinopril is ready, needs to hear from us.
      Daughter will drive on the 23rd and wants preop instructions thru portal. Son Wade in Bismarck thinks she allready had the stone out and has been calling the ED.
      Nephrology first available 12/09, referral letter required. Reading glasses found in CDU 3, at front desk.
  - id: b-10
    split: test
    setting: hand surgery ward after a saw injury
    age: 35
    sex: male
    ordinary:
      - The patient had flexor tendon repairs in his left hand.
      - The patient must wear a splint at all times.
      - The patient needs hand therapy twice a week.
      - The patient must not grip with his left hand.
      - The patient takes levetiracetam.
      - The patient is allergic to cephalexin.
    text: |
      ALLEGHENY FORGE HOSPITAL -- PITTSBURGH PA -- ORTHOPAEDIC HAND SERVICE
      INPATIENT RECORD EXTRACT, PRINTED 01/21/2026 BY HIM STATION 4

      PT NAME: EZEANI, CHUKWUDI "CHUDI"          MRN: AF-2093365
      DOB: 07/09/1990 (35)   SEX: M              HAND DOMINANCE: RIGHT
      ADMIT: 01/10/2026   DISCH: 01/13/2026      ROOM: 7T-09
      SURGEON: MIRIAM TEITELBAUM MD              PCP: L. KOVACIK MD
      OCCUPATION: DENTAL LAB TECHNICIAN, THREE BRIDGES CERAMICS
      INSURER: LAUREL HIGHLANDS HEALTH           INJURY AT WORK: NO
      CONTACT: NKECHI EZEANI (WIFE) 412-555-0174, SHARED PORTAL
      ALT: OBIORA EZEANI (BROTHER) 412-555-0129

      ALLERGIES: CEPHALEXIN (GENERALIZED HIVES 2021)
      PRECAUTIONS: SEIZURE. NO BP/IV LEFT ARM. NO CAFFEINE.

      PROBLEM LIST
      S66.121A Laceration flexor tendon L index finger at hand level
      S66.123A Laceration flexor tendon L middle finger at hand level
      S64.491A Injury digital nerve L index finger
      S65.511A Laceration blood vessel L index finger
      W31.2XXA Contact with powered woodworking machine
      G40.209 Focal epilepsy, controlled, last seizure 2019

      ACTIVE MEDS AND LAST ADMINISTRATION
      levETIRAcetam 750 MG PO BID (HOME)       01/13 0803   SCANNED
      ASPIRIN 81 MG PO DAILY X 30 DAYS         01/13 0803   SCANNED
      ACETAMINOPHEN 975 MG PO TID              01/13 0803   SCANNED
      NAPROXEN 500 MG PO BID X 7 DAYS          01/13 0804   SCANNED
      oxyCODONE 5 MG PO Q6H PRN, RX #12        01/12 2231   SCANNED
      DOCUSATE 100 MG PO BID                   01/13 0804   REFUSED
      Tdap 0.5 ML IM ONCE                      01/10 1540   R DELTOID
      NO LONGER ACTIVE: CLINDAMYCIN 900 MG IV Q8H (ENDED 01/12). traMADol 50 MG (ORDER SET DEFAULT, REMOVED 01/11, NEVER GIVEN).

      STUDIES
      XR L hand 3 views 01/10: soft tissue defect volar index and long, no fracture, no metal.
      01/10 WBC 9.4, Hgb 14.1, Plt 227, Na 140, Cr 1.0, glucose 109, INR 1.0
      01/11 Hgb 12.9. Levetiracetam trough 19 (ref 12-46).

      NOTE 1 OF 6 | HAND CONSULT IN ED | 01/10/2026 1605 | ANDRES QUIROGA MD, FELLOW
      35 RHD M ripping maple for a bookshelf in his basement at 1415, board kicked back and pulled L hand across table saw blade. Fully aware throughout, brother was present and saw no staring or jerking. Has not missed any doses. Nonsmoker. Ragged volar lacs over proximal phalanx of index and long. Both fingers lie extended, no tenodesis, no active PIP or DIP flexion. Index pale, cool, no Doppler signal at pulp, 2PD >15 mm radial side. Long finger pink, sensate. Dysvascular index, to OR now. Risks incl stiffness, rupture, loss of finger reviewed. Site marked.

      NOTE 2 OF 6 | RN 1900-0700 | 01/11/2026 0615 | TAMIKA WEATHERSPOON RN
      Back fr OR 2150. Digit checks q1h: IF pink, warm, turgor good, CR 2s, dopp +, pleth 97-99. Rm at 78F, warming blanket to LUE, elev in foam block. Block wearing off 0400, pain 6, oxy x1 > 2. Sm amt strikethru, outlined. PM sz med given late 2230 d/t OR, MD aware. Pads on rails, sxn at BS, no sz activity. Dietary sent coffee AND choc pudding, removed. Pt c/o room is a sauna.

      NOTE 3 OF 6 | PHARMACY REVIEW | 01/11/2026 1020 | HYE-JIN BAEK PHARMD
      Home list verified w/ pt and Bloomfield Drug, fills on time q90 days. Tramadol removed from postop set, lowers seizure threshold, please keep off discharge Rx also. Cephalexin reaction confirmed, hives day 2, no airway sx. Cannot open child resistant caps one handed; has a toddler so suggest easy caps kept in a locked box. Neurologist is Dr Sunil Wadhwa, yearly visit due March.

      NOTE 4 OF 6 | DISCHARGE | 01/13/2026 0930 | MIRIAM TEITELBAUM MD
      35 RHD M ripping maple for a bookshelf in his basement at 1415, board kicked back and pulled L hand across table saw blade. Dysvascular index, to OR now. Underwent zone II repair FDP index and long (4 strand + epitendinous), one slip FDS each, index ulnar digital artery repair under microscope, radial digital nerve w/ 15 mm allograft. Monitored 60 h, finger stayed perfused. No seizures. Afebrile.
      Dorsal blocking splint AT ALL TIMES x 6 wks, including sleep and shower (bag it). No gripping, pushing or lifting w/ L hand until 12 wks, 04/06. Keep hand warm, no caffeine for a month. Hand therapy twice weekly x 12 wks; the result depends on it. No driving in splint. Bench work needs both hands, but he could do one handed computer design from 02/02. Sudden pop or loss of bend, or a white or blue finger, call same hour. Tenolysis possible at 4-6 months. Sutures out 01/26.

      NOTE 5 OF 6 | HAND THERAPY | 01/15/2026 1400 | PETRA SIMUNOVIC OTR/L CHT
      Bulky dressing down, wounds clean. Thermoplastic splint made, wrist neutral, MPs 45. Began passive flexion and active quarter fist, 10 reps q2h. Both tendons gliding. Index radial tip numb, burn precautions taught. QuickDASH 73. Caught him steadying the diaper bag w/ L hand, reinforced. Should not pick up his 2 y/o. Transferring to Mon Valley Hand Rehab, closer to home; they need op details and protocol from surgeon.

      NOTE 6 OF 6 | SERVICE COORDINATOR | 01/20/2026 1135 | DONNA YABLONSKY
      Laurel Highlands allowed 8 therapy visits of 24 and denied nerve graft as investigational (LH-0119-552), two letters needed. Lab owner Mr Petrakis wants restrictions in writing, will set up CAD station. Keel Accident Plan attending statement rec'd, 3 pgs. Wife asks for note to Sunny Steps Daycare supporting full days thru March. Brother is doing the driving, asks how long. Dr Wadhwa's nurse saw admission alert, wants confirmation this was not a seizure. Fax jammed, page 2 resent.
  - id: b-11
    split: dev
    setting: pulmonary step-down unit
    age: 52
    sex: male
    ordinary:
      - The patient had a pulmonary embolism.
      - The patient takes rivaroxaban.
      - The patient is recovering from a right Achilles tendon rupture.
      - The patient needs a walking boot.
      - The patient must avoid contact sports.
      - The patient is allergic to shellfish.
    text: |
      SAGUARO VISTA MEDICAL CENTER  TUCSON AZ          <<< MULTIDISCIPLINARY NOTE PRINT >>>
      GREWAL,HARPREET SINGH   M/52   03/03/1973   MR 0067-3318   FIN 9920415
      PCU BED 14   05/19/25 TO 05/23/25   DRG PENDING   PRINT DATE 05/29/25
      ATTENDING: OLUFEMI BANKOLE MD   PRIMARY: JUNE TSOSIE MD
      COPPER STATE PPO   EMPLOYER: ORBITAL VALVE CORP, FIELD SALES ENGINEER
      1ST CONTACT: SIMRAN GREWAL, DAUGHTER, 520-555-0151, PORTAL PROXY
      2ND CONTACT: BALJIT KAUR, MOTHER, LIVES W/ PT
      DIET: VEGETARIAN, NO EGG   DO NOT CUT OR SHAVE HAIR WITHOUT ASKING
      ALLERGIES: SHELLFISH (LIP SWELLING IN TEENS). NKDA. HAD IV CONTRAST 05/19, NO RXN.

      <<< PROBLEMS >>>
      I26.09 PULMONARY EMBOLISM W/ ACUTE COR PULMONALE
      I82.431 ACUTE DVT R POPLITEAL VEIN
      J96.01 ACUTE HYPOXIC RESP FAILURE, RESOLVED
      S86.011D R ACHILLES RUPTURE 04/19/25, NONOPERATIVE
      R73.03 PREDIABETES
      E78.2 MIXED HYPERLIPIDEMIA

      <<< DIAGNOSTICS >>>
      CTA CHEST 05/19: emboli in both main pulmonary arteries extending to lower lobes, RV/LV 1.4. Small R basal infarct.
      DUPLEX 05/19: occlusive thrombus R popliteal and posterior tibial. L neg.
      ECHO 05/20: RV moderately dilated, RVSP 48, LVEF 60.
      HS TROP I 212 H > 340 H > 96 H. BNP 388 H. LACTATE 1.6.
      HGB 15.0 > 13.8. PLT 231 > 244. CREAT 1.0, CRCL >90. ALT 29. A1C 6.1.
      ANTI-XA 0.82 H, 0.55, 0.48

      <<< PE RESPONSE TEAM CONSULT 05/19/25 1745  CATALINA IRIGOYEN MD >>>
      52M, tore R Achilles playing pickleball one month ago, casted then booted, flew home from a trade show in Frankfurt 05/16. Calf tight since, assumed it was the boot. Today SOB crossing office lot, R pleuritic pain, nearly passed out. HR 118, BP 122/80, 87% RA, 94% on 4 L. No prior VTE, no family hx of clots, no cancer hx, nonsmoker, nondrinker. Intermediate-high risk PE, provoked by immobilization plus long flight. Normotensive w/ normal lactate so heparin and close watch in PCU; IR aware, thrombectomy if SBP <90 or O2 need climbs. No filter. No clotting workup indicated.

      <<< PCU RN 05/20/25 0640  MARCO LEYVA RN >>>
      ST 100-112 > 90s by AM. MAPs >80. 4L > 3L. Desat 88 c turning, recovers <1 min. Hep 18 u/kg/h, Xa high at 0000, decr to 16 per nomogram, rpt in range. No s/s bleed x 1 streak hemoptysis, MD aware, expected. R calf 41 cm L 37.5, pulses 2+. BR c urinal. NO SCD R LEG. Leads placed w/o clipping per pt. Kara taped, stays on R wrist. Boot in closet?? clarify if needed in bed.

      <<< ORTHO CONSULT 05/21/25 1210  WHITNEY STRAND-OKAFOR PA-C >>>
      Known to Dr Belmonte. Week 5 of functional protocol. Tendon in continuity, no gap, resting tension near symmetric. Skin OK. DVT does not change the plan and we want him moving. Walking boot w/ 2 wedges for every step, WBAT, may have it off in bed for gentle plantarflexion. No dorsiflexion past neutral. Drop a wedge 05/31, wean boot from about 06/14. No driving while R foot is booted. Outside therapist must be told: no calf massage, no dry needling on anticoagulant.

      <<< DISCHARGE SUMMARY 05/23/25 1005  OLUFEMI BANKOLE MD >>>
      52M, tore R Achilles playing pickleball one month ago, casted then booted, flew home from a trade show in Frankfurt 05/16. Intermediate-high risk PE, provoked by immobilization plus long flight. IR aware, thrombectomy if SBP <90 or O2 need climbs. Remained stable and no intervention was required. Changed to rivaroxaban 05/21 AM. Off oxygen 05/22. Hall walk 300 ft, nadir 93%, HR 104. Day of discharge 124/78, HR 82, lungs clear, 92 kg.
      Treat at least 3 months, likely 6. Repeat echo and pulmonary clinic (Dr Irigoyen) late August. No flights for 4 wks. No contact sports or cycling on anticoagulant. Any blow to head needs ED. Remote work from 06/02, no plant visits until out of boot. Screening colonoscopy on the books for 06/20 should be put off until treatment ends; FIT in the meantime.

      <<< MAR SUMMARY / TAKE HOME >>>
      RIVAROXABAN 15 MG BID WITH FOOD THRU 06/10, THEN 20 MG DAILY WITH SUPPER FROM 06/11
         ADMIN 05/21 0800, 1730; 05/22 0810, 1745; 05/23 0755
      ATORVASTATIN 20 MG NIGHTLY
         ADMIN 05/22 2050
      ACETAMINOPHEN 650 MG Q6H PRN CHEST WALL PAIN
         ADMIN 05/22 0315, EFFECTIVE
      STOPPED: HEPARIN INFUSION 05/21 0800. MELOXICAM 15 MG (HOME). TURMERIC CAPSULES (HOME).

      <<< MEDS TO BEDS 05/23/25 1230  ILSE NAVARRO CPHT >>>
      Starter pack delivered to room, counseled by RPh, runs out 06/19. Test claim on 20 mg tabs rejects, plan prefers another agent, prior auth needed for continuation. Maintenance Rx on hold at Rincon Pharmacy. Wallet card given. Signature pad down, paper signed.

      <<< CALLBACK 05/28/25 1515  RHONDA ESCALANTE RN >>>
      Winded on stairs but better daily. No bleeding apart from gums when flossing. Calf down some. Taking both doses w/ meals. Needs: (1) HR, Ms Albrecht, remote work and no travel letter, he was due in Osaka 06/09; (2) Meridian Trip Cover form for that fare; (3) update to Sabino Sports PT, they won't resume without clearance; (4) Catalina Endoscopy wants reason for postponing; (5) Dr Mehra, dentist, filling on 06/12, asks about the blood thinner. Dtr is away at pharmacy school and messaged for a plain summary she can go over w/ grandmother, who keeps giving him turmeric milk. Food amounts fine. PA still not submited, re-routed high priority. PCP 06/03.
  - id: b-12
    split: test
    setting: orthopaedic ward, foot and ankle service
    age: 59
    sex: female
    ordinary:
      - The patient has a bone infection in her right foot.
      - The patient needs IV ertapenem through 09/24/2025.
      - The patient has a PICC line.
      - The patient must keep weight off her right foot.
      - The patient has type 2 diabetes.
      - The patient is allergic to ciprofloxacin.
    text: |
      BAYOU TECHE MEDICAL CENTER, LAFAYETTE LA
      POST-ACUTE REFERRAL PRINTOUT     SENT 08/19/2025 14:44     9 PAGES INCL COVER
      ~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~~
      GUIDRY, YVETTE MARIE     DOB 11/21/1965     59 F     MRN 3340981
      5 ORTHO RM 531     ADMIT 08/11/2025     EXPECTED DC 08/20/2025     LOS 8
      HT 5'4"   WT 88 KG   ISOLATION: CONTACT (ESBL)   CODE: FULL
      PLAN: PELICAN STATE HEALTH HMO     WORK: CASHIER, ROMERO'S HARDWARE
      SPOUSE: CLOVIS 337-555-0116, OFFSHORE 14 ON/14 OFF
      DAUGHTER: MONIQUE ARCENEAUX 337-555-0193, PORTAL PROXY
      ALLERGIES: CIPROFLOXACIN (RASH, FACIAL SWELLING)

      ~~ DIAGNOSIS LIST ~~
      M86.171 Acute osteomyelitis R ankle and foot
      E11.621 Type 2 DM w/ foot ulcer
      E11.42 Type 2 DM w/ polyneuropathy
      E11.51 Type 2 DM w/ peripheral angiopathy
      Z89.421 Absence of other R toe (5th ray, 08/13/25)
      Z16.12 ESBL resistance
      I10 Hypertension

      ~~ CURRENT MAR ~~
      ERTAPENEM 1 G IVPB Q24H .. NEW BAG 08/19 1002, STOPPED 1034
      INSULIN GLARGINE 26 UNITS HS (NEW) .. 08/18 2118 L ABD
      INSULIN LISPRO 6 UNITS AC .. 08/19 1204, BG 158
      METFORMIN ER 1000 MG BID .. 08/19 0840
      ASPIRIN 81 MG DAILY .. 08/19 0840
      ATORVASTATIN 80 MG HS .. 08/18 2118
      LOSARTAN 100 MG DAILY .. 08/19 0840
      ACETAMINOPHEN 650 MG Q6H PRN .. 08/18 0930
      ENOXAPARIN 40 MG DAILY, HOSPITAL ONLY .. 08/19 0841
      NS FLUSH 10 ML BEFORE/AFTER DOSE .. DONE
      DISCONTINUED: VANCOMYCIN AND CEFEPIME 08/15; GLIPIZIDE 10 MG 08/11; EMPAGLIFLOZIN 10 MG 08/11 (DO NOT RESTART WITH OPEN FOOT WOUND)

      ~~ RESULTS ~~
      08/11 WBC 15.8, ESR 94, CRP 162 mg/L, glucose 311, A1c 9.8, creat 1.1
      08/18 WBC 7.9, CRP 31, Hgb 10.8, creat 0.9, ALT 22
      Blood cx x2 no growth. Bone cx: ESBL E. coli (R cipro, R TMP-SMX), group B strep.
      MRI 08/12: osteomyelitis 5th metatarsal head and proximal phalanx, 2 cm abscess.
      Path: acute osteomyelitis, PRESENT AT PROXIMAL MARGIN.
      ABI R 0.78, L 0.94. R toe pressure 58.

      ~~ ORTHO FOOT/ANKLE DAILY, 08/19/2025 0650, Thaddeus Mouton MD ~~
      Interval: no events, wants to go home.
      Summary (carried forward): 59F diabetic, blister from new work shoes in June that she could not feel, soaked it in Epsom salts, presented w/ fever, odor and ulcer probing to bone. 08/13 partial 5th ray amputation, left open. 08/15 washout, VAC applied. Cultures pending. Cultures pending. 08/18 PICC.
      Exam: AF. Wound yesterday 5.5 x 2.4 x 1.3 cm, beefy, no exposed bone, erythema inside the pen line. DP monophasic. Monofilament 2/10 bilat.
      Plan: strict NWB R foot until closed, est 6 wks. VAC 125 mmHg, black foam, change M/W/F. Off work to at least 10/13, seated after that. Will need custom shoes w/ filler from Acadiana Orthotics once healed. Clinic 08/27. Medically ready, awaiting arrangements.

      ~~ VASCULAR CONSULT, 08/14/2025 1630, Nhung Tran-Broussard MD ~~
      Moderate tibial disease by waveforms. Bled well at surgery and toe pressure is probably enough to heal. Quit smoking 2011. No inpatient intervention. Aspirin, raise statin. If wound area is not down by half at 4 wks she needs an angiogram. Plan requires referral from PCP (Dr Sonnier) before I can see her in office. Signing off.

      ~~ INFECTIOUS DISEASE, 08/18/2025 1115, Yusuf Karimi MD ~~
      59F diabetic, blister from new work shoes in June that she could not feel. Residual infected bone at margin, no oral option given resistance and allergy. Ertapenem 1 g daily for 6 wks from resection, END DATE 09/24/2025. Four doses in, tolerating. No seizure hx. CBC, CMP, CRP every Monday, fax 337-555-0167. Line dressing weekly. Do not pull PICC until I have seen her 09/23. Call for 3 or more watery stools a day.

      ~~ NURSING NIGHTS, 08/19/2025 0545, Destiny Batiste LPN ~~
      Rested. VSS afeb. HS BG 187, 0300 142. RUE SL PICC 4Fr 41 cm, 0 ext, flushes/+BR, drsg 8/18 CDI, arm circ 33. VAC alarmed leak x2, reinforced c drape, now holding, 25 cc canister. L heel boggy, blanches, offloaded. Caught walking on R heel to BR "just the once," re-ed, BSC placed. Did own insulin pen, needs readers to see dial. Gown/gloves maint. Denies needs.

      ~~ PHYSICAL THERAPY, 08/18/2025 1440, Colby Hebert PT ~~
      No crutches w/ PICC arm. Knee scooter 200 ft supervision, keeps NWB well on it, hopping w/ walker poor. Transfers mod I. House is raised, 4 steps, one rail; bumped up on her seat safely. Son in law can put in a ramp. Recommend knee scooter, shower chair, home PT. Placard application started.

      ~~ DISCHARGE PLANNING, 08/19/2025 1410, Renata Fuselier RN CCM ~~
      Pt declines nursing facility. Gulfway Infusion accepts, teaching daughter tomorrow 0900, needs signed orders and line report. Evangeline Home Nursing can do VAC changes and labs starting 08/22. BARRIER: Pelican denied home VAC, "no 30 day trial of standard dressings," ref PS-81944, peer to peer or letter by noon 08/20. Scooter from Cajun Medical Supply pending Rx. Clovis is on the platform until 08/26; his company (Marlin Deepwater) will fly him in early on a physician's statement. Store manager Mr Romero sent leave form. Utility medical priority form requested as pump needs charging and it is hurricane season. Diabetic eye exam overdue, was to see Dr Landry this week, resheduled. Monique asks what supplies go in the refrigerator. Choice list given and signed.
  - id: b-13
    split: dev
    setting: trauma ward after a car crash
    age: 33
    sex: female
    ordinary:
      - The patient had her spleen removed.
      - The patient has a compression fracture of the L1 vertebra.
      - The patient must wear a back brace when out of bed.
      - The patient needs emergency care for any fever.
      - The patient is due for vaccine doses on 02/09/2026.
      - The patient is allergic to nickel.
    text: |
      /// GREEN MOUNTAIN NOTCH MEDICAL CENTER /// BURLINGTON VT /// TRAUMA SURGERY ///
      /// ENCOUNTER REPORT, MOST RECENT NOTE FIRST /// 12/18/2025 ///
      HADZIC, AMRA   33 Y   F   DOB 09/27/1992   MRN 71-55-0284
      INPATIENT 12/01/2025 - 12/08/2025   SICU > 6 WEST   TRAUMA REG # 25-1163
      PRIMARY: MAPLE SHIELD AUTO, CLAIM A-771290   SECONDARY: CHAMPLAIN HEALTH CO-OP
      EMPLOYER: OTTER BROOK ANIMAL HOSPITAL (VETERINARY TECHNICIAN)
      NEXT OF KIN: SENADA HADZIC, MOTHER 802-555-0146. PORTAL PROXY: EMIR HADZIC, BROTHER
      PCP: NORA THIBAULT MD

      BANNER: ASPLENIC. FEVER 100.4 OR HIGHER = EMERGENCY.
      ALLERGIES: NICKEL (BLISTERING DERMATITIS). NO DRUG ALLERGIES.

      /// PROBLEMS
      S36.032A MAJOR LACERATION OF SPLEEN
      Z90.81 ACQUIRED ABSENCE OF SPLEEN
      S32.010A WEDGE COMPRESSION FX L1
      S22.42XA FX L RIBS 9-10
      D75.838 REACTIVE THROMBOCYTOSIS
      G43.009 MIGRAINE W/O AURA, INFREQUENT

      /// 12/17/2025 1610 PATIENT MESSAGE, AMRA HADZIC
      Hi, a few things. Dr Colvin at work wants to know when I can come back and what I can do, I told her about the bite thing and she'd like it in writing. The auto adjuster (Mr Gagnon) wants a report for wage replacement. Champlain sent a letter that the brace isn't covered because the supplier was out of network?? I was flat on my back, I didn't pick them. Lakeside Pharmacy says I'm too young for the next shots without a prescription saying why. I also need a note to freeze my ski pass. And could someone write to my mom, she takes my temperature every two hours.

      /// 12/15/2025 1030 TRAUMA CLINIC, JONAH WEXLER NP
      POD14. Back pain 3/10, off opioid since 12/11. No leg sx. Eating small meals. Midline healed, no hernia. T 98.1, 116/72. Plt 742, expected, no treatment, CBC in 4 wks w/ PCP. Gave PCV20, Hib, MenACWY #1, MenB #1, two each arm, lots in registry. SECOND MenACWY AND MenB DUE 02/09/2026, third MenB in June. Flu shot had at work in October. Reviewed again: any fever, take standby antibiotic and go to ED. Dog or cat bite or scratch needs same day antibiotics, this matters in her job. Tick precautions. Refer to Dr Oduya, infectious disease, for occupational advice. Reception duty possible 01/12 in brace, half days. No animal restraint until spine clears her.

      /// 12/08/2025 0900 DISCHARGE SUMMARY, CLAIRE BEAUCHEMIN MD
      Restrained driver, slid on black ice on Route 15 into a utility pole, driver side intrusion, airbags out, 20 min extrication. GCS 15. Transient responder, FAST positive. CT w/ grade IV spleen and active blush, pressure dropped to 78 on leaving scanner, taken for open splenectomy 12/01. 1.4 L hemoperitoneum, pancreas tail intact. 4 RBC, 3 FFP, 1 platelets. Skin closed w/ suture, no staples (nickel). Extubated in OR. SICU 2 nights. Logroll only pending brace. Brace arrived 12/04 and mobilized. Flatus 12/04, diet advanced. Drain amylase low, removed 12/05. Logroll only pending brace. Independent 400 ft and 12 stairs w/ PT. Vaccines deferred to day 14. To mother's home in Winooski. Lifting limit 10 lb, no bending or twisting, no driving in brace. Home PT by Lamoille Visiting Therapists. Alert bracelet advised, silicone or titanium.

      /// 12/05/2025 1915 NURSING, PEMA SHERPA RN
      Neuro intact, 5/5 BLE, no N/T. TLSO donned supine c 1A, Tshirt under; rivet left red itchy spot L flank, moleskin applied, orthotist (Northern Brace & Limb) to swap hardware. Amb x4. JP dc'd by team, gauze dry. Incis steris WA. Reg diet 50%, +BM!! IS 1750, splinting L. Afeb. Oxy x2 this shift. Glass bits still in hair, shampoo cap done. Coworkers sent card signed c paw prints. Tow yard called re her skis, number on whiteboard.

      /// 12/02/2025 1340 ORTHO SPINE CONSULT, DMITRI VOLKONSKY MD
      Restrained driver, slid on black ice on Route 15 into a utility pole, driver side intrusion. Seen in SICU POD1. Tender at thoracolumbar junction, motor and sensory normal, reflexes symmetric. L1 anterior wedge, 25% height loss, posterior wall and ligaments intact, TLICS 1. Nonoperative. TLSO whenever out of bed x 10 wks, to 02/10, relieve the front panel over incision. Upright films in brace before walking. See me 01/13/2026. No skiing this season. If she ever needs instrumentation note metal allergy.

      /// MEDICATIONS
      AT HOME NOW
      amoxicillin-clavulanate 875-125 mg, STANDBY, one tab at onset of fever or after bite
      acetaminophen 1000 mg q8h PRN
      methocarbamol 500 mg q8h PRN
      sumatriptan 50 mg PRN migraine, about once a month
      INPATIENT MAR, CLOSED
      TRANEXAMIC ACID 1 G IV BOLUS + 1 G OVER 8 H, 12/01 0752, COMPLETE
      CEFAZOLIN 2 G IV, 12/01 0831, COMPLETE
      HYDROMORPHONE PCA 0.2 MG Q10MIN, OFF 12/04 1100
      ENOXAPARIN 30 MG Q12H, LAST 12/08 0815
      OXYCODONE 5 MG Q4H PRN, LAST 12/08 0640, HOME SUPPLY FINISHED

      /// LABS AND FILMS
      HGB 12.1 (ARRIVAL), 9.4 (12/02), 9.9 (12/08), 11.0 (12/15)
      PLT 188, 131, 512, 742. WBC 17.2, 16.0, 12.9, 9.6
      LACTATE 4.4 > 1.3. CREAT 0.7. TYPE B POS. DRAIN AMYLASE 54.
      CT HEAD AND C-SPINE NEG. UPRIGHT T-L XR 12/04: KYPHOSIS 11 DEG, STABLE.
      PATH: SPLEEN 160 G, CAPSULAR AND HILAR LACERATIONS, OTHERWISE UNREMARKABLE.
      /// PROPERTY
      CLOTHING CUT IN TRAUMA BAY, DISCARDED. PHONE (CRACKED), KEYS AND WORK BADGE RELEASED TO BROTHER 12/02. SEAT BELT EDUCATION: NOT APPLICABLE. SPIRITUAL CARE OFFERED, DECLINED WITH THANKS.
      /// END ///
  - id: b-14
    split: test
    setting: respiratory step-down unit
    age: 71
    sex: female
    ordinary:
      - The patient has severe COPD.
      - The patient needs oxygen at 2 liters per minute.
      - The patient needs a BiPAP machine at night.
      - The patient uses a Trelegy inhaler daily.
      - The patient needs help with bathing.
      - The patient is allergic to doxycycline.
    text: |
      KANAWHA BEND HOSPITAL          CHARLESTON, W.VA.          RESPIRATORY STEP-DOWN
      PATIENT CARE SUMMARY (FORM 114)          RUN DATE 02/24/26          RUN TIME 1322
      ..........................................................
      FUGATE,WANDA JEAN     71 F     BD 08/02/54     U#K0291175     RSD-06
      ADM 02/14/26     DIS 02/20/26     DR: SALIBA,GEORGES     FAM DR: MULLINS,TERESA
      INS: MOUNTAIN LAUREL ADVANTAGE     RETIRED, SEAMSTRESS     LIVES ALONE
      MPOA: FUGATE,RANDALL (SON) 304-555-0135
      PORTAL: KAYLEE FUGATE (GRANDDAUGHTER) 304-555-0182
      RESUS: CPR YES, SHORT TERM INTUBATION YES
      ALLERGY: DOXYCYCLINE (RASH, TONGUE SWELLING)     ADR: PAPER TAPE ONLY, SKIN TEARS
      ..........................................................
      DIAGNOSES
      J96.22 ACUTE ON CHRONIC RESP FAILURE W/ HYPERCAPNIA
      J96.21 ACUTE ON CHRONIC RESP FAILURE W/ HYPOXIA
      J44.1 COPD W/ EXACERBATION (FEV1 34% PRED, 09/2025)
      B97.4 RSV
      I25.10 CAD, STENT 2017
      M85.80 OSTEOPENIA
      Z87.891 FORMER SMOKER, 48 PK-YR, QUIT 2022

      BLOOD GASES         PH     PCO2   PO2   HCO3   ON
      02/14/26 0235       7.24   82     96    34     MASK
      02/14/26 0600       7.32   68     64    34     BIPAP 30%
      02/19/26 0900       7.39   57     66    34     2 L, AWAKE
      OTHER: WBC 9.9, EOS 310, HGB 15.2, PROCAL 0.07, BNP 64, TROP NEG, CREAT 0.6, K 4.0
      SWAB: RSV POS, FLU/COVID NEG. CXR: HYPERINFLATED, NO INFILTRATE. WT 49.4 KG, BMI 19.3

      PULMONARY CONSULT   02/14/26 0810   DR A. WOJCIK
      71 yo w/ severe COPD, third admission in 12 months, not previously on oxygen. Four days of cough and wheeze after keeping a great grandchild with a cold. Son found her drowsy in the recliner. Squad placed nonrebreather. On arrival tripoding, 2 word sentences, barely moving air. Now awake and oriented on bilevel 14/5. Heats w/ a wood stove. No snoring, thin, sleep apnea not suspected. IMP: viral exacerbation w/ CO2 narcosis, improving. Steroid 5 days, azithro 3 days, nebs. TARGET SAT 88-92, do not chase higher. Bicarb has been 32+ since last spring and PCO2 was 55 in clinic in September, so she is a chronic retainer and should go home on night ventilation.

      NURSES NOTES   02/16/26 0530   C. ADKINS RN
      BiPAP on 2200-0445, off x2 for sips. Bridge of nose red, gel pad. Now 2L NC 90%. RR 22-24, exp wheezes t/o, pursed lip. Thick white sput. DOE c BSC, 84%, 3 min to recover. ST 104 p neb. A&O, no HA. FS 196 (steroids). Skin tear L FA 2 cm fr BP cuff, silicone drsg. Ate 25% supper + 1/2 shake. Droplet/contact. Uppers in cup. SR up x2, CL in reach.

      RESP THERAPY HOME O2 EVAL   02/19/26 1045   B. LILLY RRT
      Room air at rest 86%. 2 L at rest 91%. Walking on 2 L 89%, 140 ft, stopped twice. Qualifies, 2 L continuous. Overnight oximetry 02/18 on 2 L without BiPAP: 41 min at or under 88%. Mask small full face. Inhaler technique fair, inspiratory flow adequate for dry powder. Cannot pull an E tank, asks for portable concentrator. Fire safety taught, 10 ft from stove, no petroleum jelly.

      OCCUPATIONAL THERAPY   02/19/26 1400   J. PAULEY COTA/L
      Sponge bath seated, mod assist for back, legs and hair d/t breathlessness. Dresses w/ setup and rests. Manages own pills and checkbook accurately. Needs help w/ bathing 3x/wk, laundry and carrying. Should not be loading wood. Tub bench, hand held shower. Mailbox is 200 ft down a gravel hill. Energy conservation sheet issued.

      DISCHARGE SUMMARY   02/20/26 1120   DR G. SALIBA
      71 yo w/ severe COPD, third admission in 12 months, not previously on oxygen. Son found her drowsy in the recliner. Now awake and oriented on bilevel 14/5. Weaned to nights only by 02/16, never intubated. Finished prednisone and azithromycin. Wheeze much improved, back near baseline but still hypoxic. Refused skilled facility, understands risks, granddaughter staying 2 wks. Home on O2 2 L around the clock and BiPAP 14/5 nightly w/ 2 L bled in. Pulmonary rehab at Elk River when able. Dr Wojcik 03/10, wants her evaluated for endobronchial valves by Dr Lindauer in Morgantown if CO2 comes down. RSV vaccine in the fall. Supplement BID.

      MEDICATION PROFILE                                  LAST CHARTED
      TRELEGY ELLIPTA 100 1 INH DAILY, RINSE (NEW)        02/20 0815 BL
      IPRATROPIUM-ALBUTEROL NEB Q6H PRN                   02/20 0410 BL
      ALBUTEROL HFA 2 PUFF Q4H PRN                        HOME
      ASPIRIN 81 MG DAILY                                 02/20 0900 MS
      PRAVASTATIN 40 MG HS                                02/19 2100 CA
      BISOPROLOL 2.5 MG DAILY                             02/20 0900 MS
      CALCIUM/VIT D 600-800 DAILY                         02/20 0900 MS
      *DC* PREDNISONE 40 MG X5 D                          02/18
      *DC* AZITHROMYCIN 500 MG X3 D                       02/16
      *DC* TIOTROPIUM; FLUTICASONE-SALMETEROL (REPLACED)  HOME

      TRANSITION CALL   02/24/26 1010   L. HARPOLD RN
      Spoke to pt and Kaylee. Sats 89-92, wearing mask 6 hrs, no morning headache. BiPAP is a 14 day loaner from Coal River Home Oxygen; Mountain Laurel DENIED it for lack of a sleep study (ML-260223-08), appeal must reach them by 03/03. Portable unit needs seperate order. Clendenin Drug refilled the old inhalers as well, told her not to use, pharmacy to be notified. Hilltop Helpers aide starts 03/02, wants care instructions. Tri-County Electric life support form and postmaster's letter for door delivery both awaiting signature. Randall has brought electric heaters, is asking whether she can still live by herself and if she can ride to Myrtle Beach in June. Dr Mullins 02/27 at 0930, bring all bottles.

      CORE MEASURES: VTE PROPHYLAXIS Y. FLU VACCINE 10/2025. PNEUMOCOCCAL 2023. ACTION PLAN MAGNET GIVEN Y. BELONGINGS: UPPER DENTURE, HOUSECOAT, QUILT FROM HOME, WORD SEARCH BOOKS. HOSPITAL TANK #17 TO BE RETURNED TO MAIN LOBBY.
  - id: b-15
    split: dev
    setting: orthopaedic joint replacement unit
    age: 66
    sex: male
    ordinary:
      - The patient had a left knee replacement on 03/10/2026.
      - The patient has a pacemaker.
      - The patient needs physical therapy three times a week.
      - The patient needs a rolling walker.
      - The patient must not drive.
      - The patient is allergic to vancomycin.
    text: |
      NARRAGANSETT POINT HOSPITAL  ++  CENTER FOR JOINT REPLACEMENT  ++  WARWICK RI
      PATHWAY RECORD: TOTAL KNEE, WITH VARIANCES           ASSEMBLED 03/25/2026
      FURTADO, ANIBAL J  ++  66 M  ++  DOB 12/14/1959  ++  MRN 6048823
      ADM 03/10/2026  ++  DC 03/14/2026  ++  STATUS CHANGED OUTPT TO INPT 03/11
      SURGEON: REBECCA ASHWORTH-LIM MD  ++  PCP: PAUL DESROSIERS MD
      PAYER: OCEAN STATE TRADES HEALTH FUND  ++  JOB: HEAD CUSTODIAN, GASPEE MIDDLE SCHOOL
      JOINT COACH: LUCIA FURTADO (WIFE) 401-555-0123, DOES NOT DRIVE
      PORTAL PROXY: NELSON FURTADO (SON) 401-555-0168

      ALLERGIES: VANCOMYCIN (HIVES + HYPOTENSION DESPITE SLOW RATE, 2021)
      IMPLANTS: DUAL CHAMBER PACEMAKER L CHEST 2021, MR CONDITIONAL. L KNEE CEMENTED CR, FEMUR 6, TIBIA 5, POLY 10 MM, PATELLA 35.

      ++ DIAGNOSES
      M17.12 Primary osteoarthritis L knee
      Z96.652 Presence of L artificial knee
      I95.1 Orthostatic hypotension, postop
      E87.1 Hyponatremia, resolved
      I44.2 Complete heart block
      Z95.0 Cardiac pacemaker, DEPENDENT
      I10 Hypertension
      H90.3 Sensorineural hearing loss, bilateral

      ++ PATHWAY CHECKLIST
      PREOP CLASS: MET. NASAL SCREEN: NEG. DENTAL CLEARANCE: MET. ANTIBIOTIC WITHIN 60 MIN: MET. WALK DAY 0: NOT MET. HOME DAY 1: NOT MET. FLEXION 90 BY DC: NOT MET. TEACHING VIDEO: TV BROKEN.

      ++ LABS / XR
      PREOP 02/24: HGB 14.2, NA 136, CREAT 1.0, A1C 5.5, ALBUMIN 4.3
      03/11: HGB 11.3, NA 127 L, K 3.4 L, CREAT 1.3, URINE NA 44
      03/12: NA 130. 03/14: NA 134, K 4.0, CREAT 1.0, HGB 10.7. 03/20: NA 138
      XR L KNEE PACU: components well aligned, no fracture.
      DUPLEX LLE 03/13: no DVT.

      ++ OPERATIVE, 03/10/2026 1012, R. ASHWORTH-LIM MD
      66M w/ bone on bone varus OA L knee, failed 3 yrs of injections, bracing and therapy, preop motion 8-105. Spinal + adductor canal block. Magnet available, short cautery bursts, pad on R thigh. Medial parapatellar approach, tourniquet 54 min, EBL 100. Balanced, 0-120 on table, patella tracks well. Barbed suture, glue, silver dressing. No complications. WBAT. Anticipate home tomorrow.

      ++ RN EVENT NOTE, 03/11/2026 0735, F. OYEBANJI RN
      1st time OOB c CNA, gait belt on, went gray + diaphoretic at doorway, eased to recliner, NO FALL, no LOC. BP 128/70 lying > 82/48 standing. HR 60 paced. FSBS 118. 500 NS bolus per PA, rpt 108/64. Nausea since noc, poor PO but 3 pitchers H2O. Drsg D&I, +DF/PF, PP 2+, cryo cuff on. Vdg 200s, scan 90. HOH, aids at home!, face pt when speaking. Yellow socks. Tele ordered. DC cancelled, wife notifed.

      ++ MEDICINE CO-MANAGEMENT CONSULT, 03/11/2026 1300, V. SRIVASTAVA DO
      Near syncope POD1. Took chlorthalidone and valsartan the morning of surgery despite instructions. Device checked by rep: normal function, 99% V paced, no events, battery 7 yrs. No chest pain, troponin flat. Orthostasis from volume loss plus meds; low Na from thiazide, nausea and free water. Stop chlorthalidone permanently, hold valsartan until standing SBP >120. Replace K. Fluid limit 1.5 L for now, Na q12h. Meets inpatient criteria. Please tell therapists NO electrical stimulation or TENS unless cleared by his cardiologist, Dr Marchetti.

      ++ DISCHARGE, 03/14/2026 1045, K. DOUCETTE PA-C
      66M w/ bone on bone varus OA L knee, failed 3 yrs of injections, bracing and therapy. No complications. Anticipate home tomorrow. Stay prolonged by orthostasis and hyponatremia, both corrected, medicine signed off. Lost two days of therapy. Calf swollen 03/13, duplex neg. Walks 150 ft w/ rolling walker, 4 stairs w/ rail, motion 10-72. Home PT one week, then outpatient three times a week. No pillow under knee. No driving until off oxycodone and cleared by surgeon. Out of work 12 wks, to 06/02; no kneeling or ladders on first return. No elective dental work x 3 months.

      ++ MEDICATION RECORD (DOSE / LAST GIVEN / AFTER DISCHARGE)
      ASPIRIN 81 MG BID / 03/14 0822 / UNTIL 04/07
      ACETAMINOPHEN 1000 MG Q8H / 03/14 0610 / YES
      CELECOXIB 200 MG DAILY / HELD 03/11-03/13, 03/14 0822 / UNTIL 04/07
      OXYCODONE 5 MG Q4H PRN / 03/14 0915 / #30
      OMEPRAZOLE 20 MG DAILY / 03/14 0610 / WHILE ON CELECOXIB
      VALSARTAN 160 MG DAILY / 03/14 0822 / YES
      SENNA 17.2 MG HS / 03/13 2105 / YES
      OFF PROFILE: CHLORTHALIDONE 25 MG; CEFAZOLIN 2 G X3; TRANEXAMIC ACID 1 G X2; KCL 40 MEQ X2

      ++ TWO WEEK WOUND AND MOTION CHECK, 03/24/2026 0930, A. PIMENTEL DPT
      Incision sealed, no warmth. Mod effusion. Motion 8-78, firm end feel, 15 deg quad lag. Still needs walker. Oxycodone before exercise and HS only. Not dizzy, BP 138/82 sitting, 134/80 standing. Behind where he should be, has made only one outpatient visit for lack of a ride. Dr Ashworth-Lim stepped in: if under 90 on 04/21 will book manipulation under anesthesia. Order static progressive splint. Worried about getting his grapevines pruned.

      ++ NAVIGATOR, 03/25/2026 1115, J. CAVANAUGH RN
      Fund denied inpatient status ("routine outpatient procedure") and the splint, case 26-3307, 60 days to appeal. Bayside Dynamic Bracing holding order. Apponaug Physical Therapy wants to use muscle stim for the quad, question to go to Dr Marchetti w/ summary. Shoreline Dial-a-Ride will take him if we certify temporary need. School district benefits office (Ms Iannucci) sent sick bank form. Dr Desrosiers needs to hear about BP med change, visit 04/01. Dentist Dr Cabral asks about moving April cleaning and whether to premedicate. Son in Hartford wrote asking what "manipulation" means and which days to come drive. Ice machine is his to keep.
