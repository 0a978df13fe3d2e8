# Model-written and fictional. For benchmarking only, and not medical advice.
version: 1
fictional: true
writer: d
charts:
  - id: d-01
    split: dev
    setting: skilled nursing facility, short-stay unit
    age: 84
    sex: female
    ordinary:
      - The patient has a left hip fracture.
      - The patient needs a front-wheeled walker.
      - The patient is allergic to sulfa antibiotics.
      - The patient has osteoporosis.
      - The patient cannot yet climb stairs.
      - The patient receives enoxaparin injections.
    text: |
      03/07/2025 14:12  FROM: TAMARACK POINT CARE CTR 218-555-0141  P.001/003
      Northreach Senior Services - Duluth MN - RESIDENT TRANSFER / REVIEW PACKET

      Resident: MAKKONEN, ARDITH E    Rm 114-B    Res # 22-0917
      DOB 06/19/1940   84 F   Admitted 02/14/2025 from Harbor Bluff Hospital
      Payer: Boreal Advantage HMO, ID BA5530812   Attending: Olumide Fashola MD
      Code status: FULL   Religion: Lutheran   Laundry: family does
      Contact 1: Kirsten Dahlgaard, daughter, health care agent, portal access, 218-555-0177
      Contact 2: Toivo Makkonen, son, Anchorage
      ALLERGIES: SULFA ANTIBIOTICS (hives). Tramadol (vomiting).

      DIAGNOSIS INFORMATION
      S72.142D Displaced intertrochanteric fx L femur, s/p cephalomedullary nail 02/11/25
      M81.0 Age-related osteoporosis
      D62 Acute posthemorrhagic anemia
      E55.9 Vitamin D deficiency
      E03.9 Hypothyroidism
      I10 Hypertension
      R26.2 Difficulty in walking

      ORDER SUMMARY
      enoxaparin 40 mg subcut daily, last dose 03/18/25
      acetaminophen 1000 mg TID, NTE 3 g/24 h
      oxycodone 2.5 mg daily PRN 30 min before therapy
      levothyroxine 75 mcg at 0600
      losartan 50 mg daily, hold SBP <110
      cholecalciferol 50,000 units weekly x 8 wks (from 02/18)
      calcium citrate 500 mg elemental w/ supper
      senna 8.6 mg 2 tabs HS
      DISCONTINUED: hydrochlorothiazide 25 mg (02/18, low sodium, orthostasis); docusate (02/18)
      Diet regular, thin liquids. May have beauty shop services. May use house stock barrier cream.

      LAB / IMAGING
      02/17 Hgb 8.9 L, plt 310, Na 131 L, K 3.7, Cr 0.8, 25-OH vit D 16 L, TSH 2.6
      03/03 Hgb 10.3 L, plt 288, Na 137, K 4.2, Cr 0.8, Ca 9.1, albumin 3.5
      02/26 XR L hip: hardware intact, alignment maintained, early callus
      Outside DXA 2022: femoral neck T-score -2.7, never treated
      Weights: 02/14 138.2 | 02/21 135.0 | 02/28 134.6 | 03/07 135.4 lb

      ASSESSMENTS (5-day)
      BIMS 15/15. PHQ-2 0. Braden 18. Morse 65 HIGH. Side rail eval: one quarter rail for turning.

      MAKKONEN, ARDITH E   22-0917   Page 1 of 3
      03/07/2025 14:13  FROM: TAMARACK POINT CARE CTR 218-555-0141  P.002/003

      02/18/2025 10:40 Physician Initial Visit - O. Fashola MD
      Retired bookkeeper, lives alone in a story-and-a-half house, was driving and shoveling her own walk. On 02/10 slipped on meltwater inside the entrance of Sundberg's Market, no head strike, no LOC. Nailed next day, 1 unit PRBC postop. WBAT. Lightheaded first standing, 134/72 supine to 108/60. Incisions x3 stapled, dry, bruising to the knee. Calves soft. Lungs clear. Stop HCTZ, replete D. Enoxaparin 35 days total per ortho. Needs bone agent, prefer yearly zoledronic acid once D is replete as she could not sit through the alendronate routine when it was offered. Has a broken lower R molar, wants that dealt with first. Will refer to Dr Ingrid Vasquez-Holt at the bone health clinic.

      02/27/2025 21:15 CNA shift note - Fartun A.
      Res ate 75% supper, did not want the beets. Shower given with bench, 1 assist, gait belt. Staples came out yesterday, strips still on. Continent, uses call light. Blue cardigan is missing, checked laundry and 114-A closet. Watched curling til 9. Bed low, light in reach.

      03/04/2025 PT Progress Report - Colby Renstrom DPT
      Minutes this wk: PT 50/45/55/50/45, OT 40/45/40/0 (ortho appt)/45. All individual.
      Supine to sit: eval mod A, now supervision.
      Sit to stand: eval mod A, now contact guard.
      Gait: eval 10 ft, now 90 ft w/ front-wheeled walker, CGA, antalgic.
      Stairs: attempted one 4 inch step, L knee buckled, unable.
      TUG 38 sec. Pain 5/10 w/ loading, 1/10 rest.
      Home has 4 entry steps, rail on R only. Bedroom and only full bath are up 12 steps. Pt is making measurable gains every week and is NOT safe to be home alone. Request 14 more days skilled. Rehab potential good for stated goals.

      03/05/2025 15:30 Social Services - Marnie Oquist LSW
      Boreal issued NOMNC, last covered day 03/07, reason given "ambulates household distances." Reviewer did not address stairs. Res signed, daughter phoned in the fast appeal today, case MN-448120. Physician statement wanted. If upheld she would go to daughter's rambler w/ Lakewalk Home Care for PT/OT and a bath aide, and someone has to be taught the shots. Walker, commode and tub bench to come from Arrowline Medical Supply, they need a written order w/ ht and wt. Daughter works at Portside Credit Union and has left her family leave form at the desk, asking for 3 wks.

      MAKKONEN, ARDITH E   22-0917   Page 2 of 3
      03/07/2025 14:14  FROM: TAMARACK POINT CARE CTR 218-555-0141  P.003/003

      03/06/2025 18:50 Family Communication - D. Pruett RN
      Son Toivo called, upset about the insurance, asks why she is still getting "belly shots" and whether she could fly up for a graduation in late May. Explained clot prevention, travel question left for Dr Fashola. He has hired attorney Lyle Bergantine regarding the store, office will be writing for a summary of the injury and expected recovery. Res up in recliner, VSS 128/70 76 97.9 96% RA. Incisions x3 stapled, dry, bruising to the knee. Cardigan found.

      CARE PLAN
      Focus: fall risk r/t weakness. Goal: no fall with injury through 05/15/25. Nonskid footwear, dangle before rising.
      Focus: bleeding risk r/t anticoagu1ant. Goal: no abnormal bleeding. Soft toothbrush, rotate sites.
      Focus: wishes to return home. Goal: 4 steps w/ one rail by 03/21/25.

      APPOINTMENTS
      03/20 dentist Dr Aho, probable extraction, their medical clearance sheet not yet returned
      03/26 ortho Dr Szabo w/ films. Wheelchair van, Zenith Ride 218-555-0109

      MAKKONEN, ARDITH E   22-0917   Page 3 of 3   RESULT OK
  - id: d-02
    split: test
    setting: inpatient rehabilitation hospital, stroke unit
    age: 61
    sex: male
    ordinary:
      - The patient had an ischemic stroke on September 8, 2025.
      - The patient has expressive aphasia.
      - The patient takes apixaban.
      - The patient must not drive.
      - The patient needs a right ankle-foot orthosis.
      - The patient had angioedema from lisinopril.
    text: |
      >> RX DATE/TIME Oct-01-2025 09:03   Sweetgum Rehab 4 West   (478) 555-0162   pg 1 <<
      SWEETGUM REHABILITATION HOSPITAL, a Corvane Continuing Care facility, Macon GA
      INTERDISCIPLINARY TEAM PACKET

      NWACHUKWU, Emeka Gerald | M | 61 yrs | born 01/27/1964 | Acct 7730415
      Rehab admit 09/13/25 | Target discharge 10/07/25 | Impairment group 01.2, right body
      Physiatrist Hye-jin Baek MD | PCP Warren Tisdale MD
      Plan: Piedmont Crest PPO thru Ocmulgee Freight Lines (dispatch supervisor)
      Wife Adaeze is proxy and uses the portal. Son Chidi, 26, Atlanta.
      Precautions: FALL, BLEEDING, R shoulder. Full code.
      Allergy: lisinopril - ANGIOEDEMA (lip and tongue, 2019)

      Etiologic dx
        I63.412 Embolic infarct, left MCA, onset 09/08/25
      Impairments and comorbidities
        I69.351 Hemiparesis, right dominant side
        I69.320 Aphasia following cerebral infarction
        I48.0 Paroxysmal atrial fibrillation (new)
        I10 HTN
        E78.5 Hyperlipidemia
        R73.03 Prediabetes

      Active MAR
        apixaban 5 mg 0900 / 2100 (began 09/15)
        atorvastatin 80 mg 2100
        metoprolol succinate 50 mg 0900
        amlodipine 10 mg 0900
        diclofenac 1% gel 2 g R wrist QID prn
        PEG 3350 17 g daily prn
      Stopped
        aspirin 81 mg and subq heparin, both 09/15 when apixaban started
        home ibuprofen, do not resume

      Data from acute stay
        CTA 09/08 L M1 occlusion, thrombectomy TICI 2b. Carotids <30%.
        MRI 09/09 L frontal opercular + corona radiata infarct, no hemorrhage.
        TTE EF 55%, LA moderately dilated, no thrombus. LDL 148. A1c 6.1.
        NIHSS 17 on arrival, 8 at transfer.
      Here
        09/29 WBC 6.4, Hgb 14.1, plt 226, Cr 1.1, K 4.0, ALT 34. Wt 97 kg.

      Section GG          adm   now   goal
        Eating             04    05    06
        Toileting hygiene  02    04    06
        Lower dressing     02    03    05
        Chair transfer     02    04    06
        Walk 150 ft        88    04    04

      -- Nwachukwu 7730415 -- continued --
      >> RX DATE/TIME Oct-01-2025 09:04   Sweetgum Rehab 4 West   (478) 555-0162   pg 2 <<

      SPEECH-LANGUAGE 09/22/25, 60 min. Tamsin Orr CCC-SLP
      WAB-R AQ 58, Broca type. Expressive aphasia w/ 2 to 4 word phrases, effortful. Understands conversation well, yes/no reliable 19/20. Igbo and English about equally affected per wife. Sang an entire hymn. Makes his own choices when given written key words. Phone is very hard for him, outside offices should write or allow extra time. Swallow: passed 3 oz water, upgraded to regular/thin, check R cheek for pocketing. Will need outpt ST 3x/wk for at least 12 wks.

      NIGHT TECH 09/25/25 0530. R. Gaither
      Slept most of night. Up x1 to bathroom w/ quad cane and me. R arm on pillow. Kept pointing at the window and saying "Tuesday," figured out he wanted blinds shut, we both laughed. Electric razor only. Wife's pepper soup is in the pt fridge, labeled, toss after 9/27.

      PT/OT 09/29/25. Luis Arriaga PT, for self and M. Stovall OTR
      Week total 930 min (PT 330, OT 300, ST 300), meets intensity rule. Berg 36/56, was 14. Walks 160 ft quad cane, touching assist. R foot drop, dorsiflexion 2-/5, catches toe every 5 or 6 steps unbraced and none in the trial brace. Needs custom articulated R AFO, will use >6 months, prefab rubbed the navicular. Casted by Heartland Limb & Brace. Fugl-Meyer UE 27/66, gross grasp returning, cannot type or write w/ R. One finger subluxation, NEVER pull on R arm. Car transfer training done w/ son.

      PHYSIATRY 09/30/25. H. Baek MD
      Rehab day 18. No HA, palpitations or bleeding. BP 132/80, P 72 irreg. R facial droop, RUE 3-/5 prox, 2/5 hand, RLE 4-/5 except ankle. MAS 1+ finger flexors. Fields full. Tolerating 3 hrs therapy daily and continues to require physician supervision.
      1. Cardioembolic CVA, CHA2DS2-VASc 3. Lifelong anticoagulation. Refer cardiology, Dr Parminder Gill, re rhythm mgmt.
      2. Wife reports loud snoring w/ pauses. Sleep study after d/c.
      3. Tone: stretch, night splint, consider botulinum toxin at 3 mo.
      4. No driving until formal driver rehab evaluation. He nodded, not pleased.
      5. Work is radio, phones and keyboard all shift. Unable in any capacity, reassess 01/12/26.
      6. Crown prep w/ Dr Lanier DDS was set for 10/16. Defer elective work, do not interrupt apixaban. Their office wants this in writing.
      Diet: minced and moist, mildly thick liquids [carried fwd from 09/13]

      -- Nwachukwu 7730415 -- continued --
      >> RX DATE/TIME Oct-01-2025 09:05   Sweetgum Rehab 4 West   (478) 555-0162   pg 3 <<

      CASE MGMT 09/30/25 1615. Yolanda Fitch RN CCM
      Piedmont Crest approved days thru 10/03 only. Peer to peer requested for remaining 4. Plan also caps outpt speech at 20 visits a year, exception needs letter of medical necessity. AFO auth pending, ref 25-88Ol4. Short term disability statement recieved from Garrison Life; HR contact at Ocmulgee is Bev Stancil, 555-0118, who asks only for dates and whether he could do any light duty. Wife brought in a county jury summons for 10/27, needs excuse. Discharge scripts to Vineville Apothecary, bedside delivery.

      FAMILY CALL 10/01/25 0820. J. Amponsah RN
      Son asking whether Dad will talk normally again, whether he can be alone while Mom teaches mornings, and what would mean another stroke. Reviewed BE FAST, call 911, also for any blow to the head. Team advises someone in the house at all times for first 2 wks. Men from their church have offered a schedule and their coordinator Deacon Mabry would like a one page do's and don'ts. Family training 10/03 at 1 pm, park in deck B.

      Team goals: home w/ family; state name and address to a 911 operator by script; 4 stairs w/ L rail.
      -- Nwachukwu 7730415 -- end of transmission, 3 pp --
  - id: d-03
    split: dev
    setting: home health agency
    age: 89
    sex: female
    ordinary:
      - The patient has heart failure.
      - The patient takes torsemide.
      - The patient must be weighed every morning.
      - The patient is limited to 2 grams of sodium a day.
      - The patient needs a hospital bed.
      - The patient needs a Portuguese interpreter.
    text: |
      FAX  To: Dr. Celeste Amaral-Whitby 508-555-0133   From: Quequechan Visiting Nurses   01/23/26 11:47a   1/3
      *** PLEASE SIGN, DATE AND RETURN ***

      HOME HEALTH CERTIFICATION AND PLAN OF CARE, with visit notes
      1. Patient: Pacheco, Maria Odete     2. MR: QV-60318
      3. DOB: 10/02/1936 (89)  Sex F       4. SOC: 01/07/2026
      5. Cert period: 01/07/2026 to 03/07/2026
      6. Address: 71 Almy Court, 2nd fl, Fall River MA. Side door, bell broken, knock hard.
      7. Language: Portuguese, INTERPRETER NEEDED. Reads little in either language.
      8. Payer: Baycoast Senior Preferred
      9. Caregiver: niece Graca Furtado (1st floor, health care proxy). Nephew Nelson Pacheco, Toronto, has portal login.
      10. Allergies: codeine (nausea, rash). Spironolactone (K 6.0 in 2024).

      11. Diagnoses
      I13.0 Hypertensive heart and kidney disease with heart failure
      I50.33 Acute on chronic diastolic HF
      N18.32 CKD 3b
      I87.2 Venous insufficiency
      M17.0 Osteoarthritis both knees
      H90.3 Sensorineural hearing loss, bilateral

      12. Medications (N new, C changed)
      torsemide 40 mg every morning (C 01/16, was 20)
      empagliflozin 10 mg daily (N)
      valsartan 40 mg twice daily
      potassium chloride ER 10 mEq daily (N)
      acetaminophen 650 mg three times daily as needed
      ammonium lactate 12% to legs at night
      Stopped in hospital: furosemide 40 mg; nifedipine ER 60 mg (edema). Stopped at SOC: OTC naproxen.

      13. Diet: 2 gram sodium, fluids 1.5 L
      14. Frequency: SN 3w2, 2w2, 1w4. PT 2w4. Aide 2w8.
      15. Parameters: weigh every morning. Call for gain of 3 lb in a day or 5 in a week, SBP <100, sat <90%. Dry wt 148.
      16. Homebound: dyspnea at 20 ft, 14 stairs to street, needs rollator and another person. Leaving home requires a considerable and taxing effort.
      17. Goals: pt/cg will name 3 warning signs by 02/06. No rehospitalization this episode. Pt's own: "walk behind the procession in June."
      18. Directive: MOLST on refrigerator, DNR, hospital transfer OK.

      Pacheco, M   QV-60318   01/23/26 11:48a   2/3

      Results on file
      Echo 01/02/26: EF 60%, grade 2 diastolic dysfunction, PASP 48, mild MR
      01/05/26: Cr 1.4, eGFR 36, K 3.9, NT-proBNP 2,140 (5,880 on admission)
      01/21/26 home draw: Cr 1.5, eGFR 33, BUN 34, K 4.1, Na 138, Mg 2.0
      ABI 11/2025: R 1.02, L 0.98
      Telescale: 1/8 148.4, 1/11 149.0, 1/13 151.2, 1/15 153.8, 1/16 154.6, 1/19 151.0, 1/22 148.8

      01/07/26 SN start of care. In 10:05 out 12:00. Bridget Souza-Kane RN, phone interpreter 4471
      Home yesterday after 5 nights at Mount Hope General for fluid overload, second admit since October. Retired stitcher, never married, lives alone w/ canary. Alert, sharp, very HOH, L aid whistles. Found 3 bottles of old furosemide plus naproxen in a cookie tin, niece took them for disposal. Lungs fine crackles bases. Edema 1+. BP 136/68 P 78 sat 94%. Sleeps in armchair because she cannot breathe flat, pillows and wedge tried and she slides off. M1400 dyspnea 3. M1860 ambulation 3. MAHC-10 score 6. Braden 19. Scatter rugs x5, agrees to give up two.

      01/15/26 Aide visit, 60 min. Ivone T., HHA
      Sponge bath, hair, lotion, stockings on. Slippers would not go on today. She was puffing after the commode. Neighbor has been bringing kale soup with chourico and there is salt cod soaking in the sink. Scale said 153.8. Called office from the house, left msg for nurse.

      01/16/26 Verbal order. Taken by P. Lindo RN, clinical manager
      Reported 6 lb gain, 3+ edema, sat 91%, no chest pain. Per Dr Amaral-Whitby increase torsemide to 40 mg daily, BMP on 01/21, ED if winded at rest. Read back and verified. Niece notified at work and will fix the pillbox tonight. Doctor also wants her seen at the heart failure clinic (Dr Rustam Aliyev), referral to come from her office.

      01/20/26 PT, 45 min. Sovann Keo PT
      Wt coming down. 60 ft x2 w/ rollator, sat 93%, Borg 4. Chair stands in 30 sec: 4, using arms. Tinetti 16/28. Did 5 stairs w/ rail and rested. Sacrum pink but blanches, from nights in the chair. Needs semi-electric hospital bed, HOB above 30 degrees. HEP left as pictures. Found 3 bottles of old furosemide plus naproxen in a cookie tin, niece took them for disposal.

      Pacheco, M   QV-60318   01/23/26 11:49a   3/3

      01/22/26 Care coordination. Annick Delva LICSW
      a) Bed: Baycoast DENIED 01/21, "positioning need not documented." Spindle City Medical will resubmit if MD writes a letter. 65 days to appeal.
      b) Border City Pharmacy will blister pack and deliver, needs one reconciled list. They still show furosemide on auto refill.
      c) Elder services meal program has a Portuguese low salt menu, diet order required.
      d) Building owner Mr Arruda will allow a stair lift, wants a doctor's note for his file.
      e) Coastline Chair Car needs medical necessity form for two-person stair carry to the clinic.
      f) Graca's employer, Tiverton Linen Service, sent intermittent leave papers, approx 2 half days a month.

      01/23/26 Portal message from Nelson Pacheco, routed to MD
      "I called Tia last night and she says the new pill has her running to the toilet until noon and that the nurse stole her fish. Is the higher dose hurting her kidneys? Should I come now or is Easter alright? Please tell me plainly how she is doing."

      Physician signature ______________  Date ________
      I certify that this patient is confined to the home and needs intermittent skilled nursing care. Face to face encounter 01/O6/2026.
  - id: d-04
    split: test
    setting: home-based palliative care
    age: 78
    sex: male
    ordinary:
      - The patient has very severe COPD.
      - The patient needs continuous oxygen.
      - The patient takes morphine for breathlessness.
      - The patient has a do-not-resuscitate order.
      - The patient needs a bilevel ventilator at night.
      - The patient has had a tendon rupture from levofloxacin.
    text: |
      [Nov 20 2025 4:31PM] [HIGH MESA SUPPORTIVE CARE 7195550150] [No. 2286] [P. 1]

      High Mesa Supportive Care at Home / Sangre Vista Elder Network / Pueblo, Colorado
      This is a PALLIATIVE program. Patient is not enrolled in hospice.

      Who:        Eusebio "Chevo" Montoya, male, 78, DOB 3/5/1947, chart HM4492
      Where:      1180 County Lane 27, Avondale. Gate sticks. Two dogs, friendly.
      Coverage:   Front Range Medicare Select
      Agent:      Daughter Lorraine Baca (MDPOA, portal), 719-555-0186
      Also:       Grandson Isaiah, 22, lives in. Brother Fidel in Espanola.
      Doctors:    Pulm - Dr Nasrin Tavakoli. PCP - Dr Glenn Hutto.
      Allergy:    LEVOFLOXACIN, Achilles tendon rupture 2021. No quinolones.
      MOST form:  No CPR (DNR), no intubation. Mask ventilation and antibiotics yes. Signed 10/28/25.

      WHAT WE ARE TREATING
      J44.9 COPD, very severe, GOLD 4 group E
      J96.11 / J96.12 Chronic respiratory failure, hypoxic and hypercapnic
      Z99.81 Dependence on supplemental oxygen
      E44.0 Moderate protein-calorie malnutrition
      K59.03 Drug induced constipation
      Z87.891 Former smoker, 55 pk-yr, quit 2016
      Z51.5 Palliative care encounter

      WHAT HE TAKES
      O2 continuous, 2 L rest, 4 L walking. Target 88-92%, do NOT turn up past that
      budesonide 0.5 mg neb BID
      arformoterol 15 mcg neb BID
      revefenacin 175 mcg neb daily
      albuterol 2.5 mg neb q4h prn
      azithromycin 250 mg daily
      morphine soln 10 mg/5 mL, 2.5 mg (1.25 mL) q4h prn breathlessness
      senna 2 tabs BID
      naloxone nasal 4 mg in home per program protocol
      Rescue pack, unopened: prednisone 40 mg x5 d, amox-clav 875 BID x5 d
      No longer: Trelegy (too weak to pull the powder, 10/28); roflumilast (weight loss, 08/2025)

      NUMBERS
      Spirometry 6/2025: FEV1 0.68 L, 25% pred, ratio 0.34
      ABG 10/17/25 on 2 L, awake: pH 7.37, pCO2 58, pO2 63, HCO3 33
      10/17/25: Hgb 14.8, eos 180, Cr 0.8, albumin 3.3. QTc 438
      CT chest 10/12/25: upper lobe emphysema, no PE, no mass
      Room air sat seated 84%. Ht 5'8". Wt 139 (April), 130 (Aug), 126 (Nov)

                     10/28   11/18
      PPS            50%     50%
      Dyspnea 0-10   8       5
      Pain           1       1
      Tiredness      7       6
      Drowsiness     2       2
      CAT            31      27

      Montoya HM4492 ........ if any page is unreadable call 719-555-0151
      [Nov 20 2025 4:32PM] [HIGH MESA SUPPORTIVE CARE 7195550150] [No. 2286] [P. 2]

      10/28/2025 - First home visit - Philippa Strand, AGNP - 85 min
      Mr Montoya grew chile and melons on this place for fifty years and received me at the kitchen table, leaning on his elbows. Three admissions this year, latest 10/12 to 10/18 with two nights on BiPAP. Stops for breath between table and sink. Wakes with a headache most mornings. Barrel chest, distant sounds, no wheeze, no edema, temples hollow. Asked what he understands: "The lungs are wore out and they don't make parts." Wants to stay home, would go in again for the mask but never the tube. Most wants to attend his great-granddaughter's baptism in New Mexico on 1/17. Changed everything to nebulized. Low dose morphine before bathing and exertion. Hand fan. Nocturnal bilevel w/ backup rate ordered by pulm at discharge has never arrived.

      11/04/2025 - Phone - on call RN Teodoro Vance - 02:10
      Grandson calling, wind took the power out and concentrator is alarming. Talked him thru switching to E tank. Sat 85 then 90. Only two full tanks in house, about 5 hrs each at 2 L. Power back 04:45. Day team pls get more backup from Arkansas Valley Oxygen and do the medical priority certificate for Huerfano Rural Electric.

      11/11/2025 - Aide - Crystal M., CNA - 75 min
      Took his breathing medicine half hour before shower and it went alot better, only 2 rests. Shaved. Ate one egg, half tortilla, half a shake. BM yesterday. Sore spot behind both ears from tubing, put foams on. He had Vaseline for his nose, told him not with oxygen, left the water gel. Lower denture flops.

      11/18/2025 - Follow up - P. Strand AGNP - 50 min
      Using morphine 2 to 3 doses a day, alert, RR 20, sat 90% on 2 L. Now gets to the porch. Wakes with a headache most mornings. Barrel chest, distant sounds, no wheeze, no edema, temples hollow. Insurer denied the bilevel on 11/10 for lack of a sleep study. He cannot manage a night in a lab, BMI is 19, apnea not suspected, and pCO2 speaks for itself. I will write the appeal. Ask Dr Tavakoli about home pulmonary rehab and whether the trip is possible, La Veta Pass is 9,400 ft. Discussed hospice as a later step; "not yet."

      Montoya HM4492 ........ if any page is unreadable call 719-555-0151
      [Nov 20 2025 4:33PM] [HIGH MESA SUPPORTIVE CARE 7195550150] [No. 2286] [P. 3]

      11/20/2025 - Team coordinator - Wanda Kuzmich
      Lorraine phoned. Uncle Fidel told her morphine means we have given up, and she would like something written she can read to him. She also needs a note for Bessemer Charter School, where she runs the cafeteria, to be off for his appointments. Mesa Drug rejected the revefenacin refi11, prior auth required, 8 vials left. Mobile denturist Dr Ohanian can come 12/9 for a reline, asks for health history and if he can recline (no). Oxygen company needs new Rx for travel cylinders. Postmaster will move delivery from the road to the door with a clinician statement. Flu and RSV shots were given 10/18. Father Ruben brings communion first Fridays, do not schedule before 11.

      Goals: dyspnea 4 or less with bathing. Weight 125 or above. 24 hours of backup oxygen on hand by 12/1.
      Next NP visit 12/16/2025.
  - id: d-05
    split: dev
    setting: subacute rehabilitation unit, workers' compensation stay
    age: 58
    sex: female
    ordinary:
      - The patient has a right tibial plateau fracture.
      - The patient must not bear weight on her right leg.
      - The patient takes rivaroxaban.
      - The patient is allergic to latex.
      - The patient needs a wheelchair ramp at home.
      - The patient must stay off work through August 4, 2025.
    text: |
      05-29-'25 08:22 FROM- Conestoga Landing Subacute   717-555-0124   T-610 P0001/0003 F-377

      CONESTOGA LANDING SUBACUTE CENTER (Millrace Health Communities), Lancaster PA
      Concurrent Review Packet

      PATIENT  Phommachanh, Viengkham ("Vee")       UNIT/BED  Rehab 2 / 208
      DOB      11/14/1966   AGE 58   SEX F          MRN       CL0083356
      ADMIT    05/09/2025                           ATTENDING Ezra Hollinger DO
      PRIMARY  Anvil State Workers Comp, claim WC-25-30961, date of injury 04/28/2025
      SECOND   Susquehanna Choice EPO
      EMPLOYER Stoltz & Garber Pretzel Co, packing line lead, 19 yrs
      FAMILY   Dtr Malee Sisouk (portal, emergency contact) 717-555-0190; sister Bounmy
      ALLERGY  LATEX (hives, wheeze). Kiwi (mouth itching). No drug allergies.

      ===== CONDITIONS =====
      S82.141D  Displaced bicondylar fx R tibia (plateau, Schatzker VI)
      I82.431   Acute DVT R popliteal vein, onset 05/16/25
      E11.9     Type 2 diabetes, no complications
      K21.9     GERD
      W17.89XD  Fall from one level to another
      Procedures: spanning ex-fix 04/28; ORIF dual plate + lateral meniscus repair 05/06 (Dr Anneke Roos)

      ===== MEDICATIONS =====
      rivaroxaban 15 mg BID with food thru 06/05, THEN 20 mg w/ evening meal from 06/06
      metformin ER 1000 mg with supper
      famotidine 20 mg BID
      acetaminophen 975 mg q8h
      methocarbamol 500 mg q8h PRN spasm
      vitamin D3 2000 units daily
      D/C 05/16 enoxaparin 40 mg; D/C 05/16 celecoxib; D/C 05/23 oxycodone 5 mg (no longer needed); D/C 05/14 sliding scale lispro

      ===== RESULTS =====
      05/12  A1c 6.9, Hgb 10.6, plt 402, Cr 0.7
      05/16  Portable venous duplex: occlusive thrombus R popliteal, femoral veins patent
      05/27  Hgb 11.4, plt 335, Cr 0.7, ALT 22, CRP 6 mg/L
      05/21  XR R knee at ortho: joint line restored, no hardware loosening
      Fingersticks fasting 104-138. Ht 61 in. Wt 146 lb (wheelchair scale, brace on).

      ===== SCORES =====
      Barthel 50 on admit, 75 on 05/27. LEFS 11/80. Braden 20. AUDIT-C 0.

      Phommachanh V.  CL0083356  printed by kzimmer
      05-29-'25 08:23 FROM- Conestoga Landing Subacute   717-555-0124   T-610 P0002/0003 F-377

      ===== NOTES, NEWEST FIRST =====

      >> 05/28/2025 Discharge planning / K. Zimmerman BSW
      Conference w/ pt, dtr, and comp nurse case mgr Rhoda Eby by phone. Target home 06/06. Rowhouse, 5 steps at front, 3 at back. Will sleep in dining room. Cannot get in or out w/o a wheelchair ramp; adjuster Mr Colangelo has refused the rental as a "convenience item." He is also questioning whether the clot belongs to the claim, so Red Rose Pharmacy cannot run the blood thinner for home. Pt has retained Dina Marchetti Esq, who requests a narrative on causation. Plant HR (Curtis) faxed a work capacity form and is offering seated label inspection. Wheelchair 18 in w/ elevating R legrest and drop-arm commode ordered, Penn Square Mobility. Garden Spot Home Health accepted for PT, wants referral summary. Van transport needed to ortho 06/18.

      >> 05/27/2025 Attending / E. Hollinger DO
      Calf less tight, no dyspnea, no bleeding. Pain 3/10 on Tylenol. Both incisions healed, pin sites closed. Calf 37 cm R vs 35 L (was 39.5). Foot warm, dorsiflexion 5/5. Provoked DVT, direct result of the fracture, two operations and immobility, occurred despite prophylaxis. Treat 3 months minimum; refer vascular medicine, Dr Kwabena Osei, for stop date. No NSAIDs. Strict NWB RLE 12 wks from ORIF, to 07/29. Off all work through 08/04/25, incl seated duty, as leg must be elevated much of the day and she cannot drive. Knee flexion is lagging. If not at 90 by the 06/18 visit Dr Roos may manipulate under anesthesia, would need anticoagulant plan. Diabetes controlled and predates injury. Mammogram overdue, remind PCP.

      >> 05/23/2025 Physical therapy / Imogen Tarr PTA, cosigned B. Yoder PT
      97110 x 25 min, 97116 x 15, 97542 x 15. Total 55. Week: PT 270, OT 210.
      Knee AAROM 5-68 deg (eval 10-40). Quad lag 15. Hinged brace unlocked for exercise, locked for transfers. Hops 35 ft w/ walker keeping NWB, arms give out. Propels w/c 300 ft indep. Crutches on stairs tried, lost balance x2, not a safe option. LATEX FREE bands only, hers are in the bag on her chair.
      STG: flexion 90 by 06/13. LTG: mod indep at w/c level in home.

      Phommachanh V.  CL0083356  printed by kzimmer
      05-29-'25 08:24 FROM- Conestoga Landing Subacute   717-555-0124   T-610 P0003/0003 F-377

      >> 05/16/2025 Change in condition (SBAR) / Marguerite Ndiaye LPN
      S: Aide reports R calf bigger and brace strap wont close. B: POD 10, on Lovenox, no missed doses. A: warm, tender, T 99.1, P 88, BP 126/78, sat 98%, denies chest pain. Toes pink, no pain on passive stretch. R: Dr H notified 0915, stat doppler, positive at 1340, new orders noted. Therapy held today. Dtr called, asked if it can travel to the lung and if their August trip to Laos is off. Told her doctor will advise. Airline wants a letter if they cancel.

      >> 05/11/2025 Aide / Josue R. CNA, 3-11
      Pivot to commode x3, kept foot off floor good. Refused tray, sister brought sticky rice and fish, ate all. Ice pack 20 min. Says she is the youngest one here by 20 years and won bingo anyway. Fruit cup had kiwi, sent back, kitchen told AGAIN.

      >> 05/09/2025 Admission / T. Brubaker RN
      Arrived 1610 by stretcher. Fell about 4 ft from loading dock at work when the dock plate shifted. A&O x4. English fluent, also Lao. Never smoker. Lives alone. Oriented to room, call bell, meal times and TV. Inventory: phone, charger, reading g1asses, jade bracelet (does not come off). Full code.

      Phommachanh V.  CL0083356  LAST PAGE
  - id: d-06
    split: test
    setting: skilled nursing facility, amputee rehabilitation
    age: 67
    sex: male
    ordinary:
      - The patient has a left below-knee amputation.
      - The patient uses insulin.
      - The patient takes clopidogrel.
      - The patient needs a below-knee prosthesis.
      - The patient is allergic to iodinated contrast.
      - The patient needs wheelchair-accessible transport.
    text: |
      Bayou Teche Nursing & Rehab    Fax 337-555-0115    Apr 16 2026 01:55pm    001
      An Evangeline Oaks Community, New Iberia, Louisiana
      ATTN: INTAKE     RE: prosthetic eval + continued stay     PAGES: 3

      F A C E   S H E E T
      Name PREJEAN, ALCIDE JOSEPH. Goes by "T-Al." Male. Born 08/30/1958, age 67.
      Record 5104-A. Hall C, bed 9. In 03/10/2026 from Iberia Parish Regional.
      Insurance Pelican Gold Medicare PPO. Physician Thuy-Linh Dao MD.
      Occupation: owner-operator, outboard motor repair, still working before admit.
      Responsible party: self. Next of kin: sister Verna Broussard 337-555-0172. Son Remy (offshore 14/14, on portal).
      Resuscitate: yes.
      Allergic to IODINATED CONTRAST (hives, throat tightness; premedicated 02/2026 without trouble).

      D I A G N O S E S
      Z47.81 Aftercare following surgical amputation, 03/04/26
      Z89.512 Acquired absence of left leg below knee
      E11.51 DM2 with peripheral angiopathy
      E11.42 DM2 with polyneuropathy
      G54.6 Phantom limb syndrome with pain
      Z79.4 Long term insulin
      I10 HTN
      Z95.820 Stent, L superficial femoral artery, 02/12/26

      P H Y S I C I A N   O R D E R S
      Insulin glargine 24 units at bedtime (lowered from 30 on 03/27)
      Insulin lispro 6 units with meals, hold if eats under half
      Metformin 500 mg BID
      Clopidogrel 75 mg daily
      Aspirin 81 mg daily
      Rosuvastatin 20 mg HS
      Irbesartan 150 mg daily
      Gabapentin 300 mg TID for phantom pain
      Glucagon 3 mg nasal PRN unresponsive low
      Consistent carb diet. Shrinker 23 hrs/day. Heel boot R in bed.
      Ended: glipizide 10 mg (03/27); hydrocodone/APAP (03/24); cilostazol (in hospital)

      L A B
      03/12 A1c 8.8%. Hgb 10.1. WBC 8.9. Cr 1.2. Prealbumin 15. LDL 64.
      04/09 Hgb 11.9. WBC 6.7. Cr 1.1, eGFR 74. K 4.6. Urine alb/cr 22.
      04/07 Vascular lab, RIGHT leg: ABI 0.68, toe pressure 52.
      Accuchecks past 7 days: low 96, high 212. Wt 188 lb.

      Prejean 5104-A
      Bayou Teche Nursing & Rehab    Fax 337-555-0115    Apr 16 2026 01:56pm    002

      P R O G R E S S   N O T E S

      3/27/26 0340, nursing, Odile Batiste LPN
      CNA found res sweaty and shaky on rounds. CBG 54. Awake, able to swallow. 4 oz juice, 15 min later 68, repeated, then 102. Peanut butter crackers given. Had skipped most of supper (liver). On call notified, glipizide stopped, Lantus cut. Sister informed at 0700 per his request not to wake her. No fall, no injury.

      4/2/26, restorative aide, Dontrell W.
      Laid on stomach 20 min x2 for hip stretch. No pillow under knee. He put shrinker on hisself, no wrinkles. Checked R foot with the long mirror, heel dry, no open places, nails thick. Wheeled out to the shed and fixed maintenance's weed eater.

      4/8/26, physician 30 day visit, T. Dao MD
      L transtibial amputation for forefoot gangrene that progressed despite stenting. Staples out 4/1, line closed but for a 0.5 cm dry scab laterally. Burning in the missing toes 3/10 at night, was 7. Mirror therapy helps. No more lows. R foot insensate 6 of 10 sites, DP by doppler only, no rest pain. Quit cigarettes 2012. Heart reg, lungs clr. Saving the right leg is the priority: refer podiatry (Dr Hebert-Singh) for nail care and diabetic shoe. Dual antiplatelets through 8/12/26 per Dr Castellanos, vascular, not to be held without his say. Dilated eye exam 2 yrs overdue. Ordering continuous glucose monitor for home. Medically ready for prosthetic fitting. Motivated.

      4/14/26, therapy recert, Sunniva Guidry PT
      Treatment days 25. Avg daily minutes PT 52, OT 38.
      AMPnoPRO 31, consistent w/ K3 potential. Before the foot wound he walked docks, boat ramps and shell lots all day and carried 40 lb. Knee ext 0, hip ext 10, strength 4+/5. Limb circumference at 4 in below tibial tubercle 36.5, 35.0, 34.8 cm over three wks, stabilizing. Transfers independent level surfaces. Hops 70 ft w/ RW, limited on purpose to spare R foot. Floor recovery min assist. Cannot get up into sister's truck, needs wheelchair van for all appts. Staples intact, moderate serosanguinous drainage.
      Addendum same day: last sentence pulled in from eval, disregard.

      Prejean 5104-A
      Bayou Teche Nursing & Rehab    Fax 337-555-0115    Apr 16 2026 01:57pm    003

      4/15/26, social services, Charlene Thibeaux
      Acadiana Limb Works (Marcus Oyelowo CPO) submitted for below-knee prosthesis w/ energy storing foot. Pelican Gold approved K2 components only. He needs a doctor letter describing prior activity to appeal. Skilled days end 4/24. Res will stay at Verna's, since his own house is up on piers, 11 steps. Sugarland Home Health to follow for insulin pen teaching and PT. Parish paratransit application Part B is for the MD. CGM prior auth sitting at Delcambre Family Pharmacy, needs proof of insulin use. His business overhead policy, Gulf Tradesmen Mutual, sent an attending statement asking when he can return to the shop. Mobility hang tag form started.

      4/16/26, call log, front desk, Joy
      Son Remy called from the rig, bad connection. Wants to know when his daddy gets the leg, if the other one is going to go the same way, and how wide to make the bathroom door at Aunt Verna's. Off hitch 4/22. Says put the answer on the portal. Also dentist Dr Comeaux's office called about pulling a tooth 5/11, asking on blood thinners. Both msgs to nurse station.

      C A R E   P L A N
      #1 Skin. R foot will remain intact thru next review 6/1O/26. Inspect every shift.
      #2 Glucose. No reading under 70. HS snack. Offer substitute if meal refused.
      #3 Activities. Enjoys bourre, swamp pop, outdoors. Will attend 2 groups weekly.
      Prejean 5104-A    END
  - id: d-07
    split: dev
    setting: nursing home, long-stay unit
    age: 94
    sex: female
    ordinary:
      - The patient has severe aortic stenosis.
      - The patient is legally blind.
      - The patient is allergic to penicillin.
      - The patient needs a tooth extracted.
      - The patient needs a mechanical lift for transfers.
      - The patient has a do-not-resuscitate order.
    text: |
      08/14/2025 THU 10:18  FAX 914 555 0107  Hudson Terrace 3rd Fl Nursing  001/003

      THE HUDSON TERRACE HOME, Yonkers NY. Member, Palisade Eldercare Alliance.
      QUARTERLY REVIEW AND CONSULT PACKET, assessment reference date 08/05/2025

      Mrs/Ms: Ms Rosalind PERLMUTTER          Neighborhood: 3 Maple, 311 window
      Birth date: April 22, 1931 (94)         ID 19-2274
      Resident since: 05/2023                 Sex: F
      Medicare A/B, Part D ClearScript; long term care policy, Old Colony Assurance LT-771046
      Primary: Farida Qureshi MD              Makes own decisions: YES
      Proxy: nephew Daniel Perlmutter, Montclair, 973-555-0146. Great-niece Talia Roth visits Sundays, has portal.
      MOLST: DNR, DNI, no feeding tube. Hospital only if comfort cannot be managed here.
      ALLERGY: PENICILLIN (facial swelling and wheeze, 1988)

      Section I, active diagnoses
      (1) I35.0 Aortic stenosis, severe, valve replacement declined 2024
      (2) H35.3134 Dry macular degeneration, advanced, both eyes
      (3) H54.8 Legal blindness
      (4) M15.0 Generalized osteoarthritis, knees and shoulders worst
      (5) K04.7 Periapical abscess, tooth 19, new
      (6) R63.4 Weight loss
      (7) K59.09 Chronic constipation

      Section N, medications
      furosemide 20 mg Mon-Wed-Fri
      acetaminophen 650 mg QID
      lidocaine 4% patch each knee, on 8a off 8p
      chlorhexidine 0.12% 15 mL swish and spit BID
      polyethylene glycol 17 g daily
      artificial tears QID
      Completed: azithromycin 500 mg x1 then 250 mg x4 days, 07/29-08/02
      Deprescribed 08/07: simvastatin, aspirin, AREDS2 (too large to swallow)
      Avoid nitrates.

      Scores
      BIMS 14. Mood interview 1. Braden 15. Clinical Frailty Scale 7. MNA-SF 6. PPS 40%.
      Falls since last review: 0. Restraints: none. Vision: severely impaired. Hearing: adequate.
      Bathing, dressing, toileting, transfer: dependent or maximal. Eating: setup.

      Tests
      Echo 10/2024: valve area 0.7 cm2, mean gradient 48, EF 55%
      07/30/25: WBC 11.8, Hgb 11.2, plt 204, Cr 0.9, INR 1.0, albumin 3.4
      08/11/25: WBC 7.1, Na 139, K 4.0
      Acuity 03/2025: 20/400 R, counts fingers L
      Weight: Feb 118.0, May 117.2, July 115.6, Aug 109.4 (5.4% in 30 days, triggers)

      Perlmutter R 19-2274  form QR-3 rev 2019
      08/14/2025 THU 10:19  FAX 914 555 0107  Hudson Terrace 3rd Fl Nursing  002/003

      July 28, 2025. Nursing assistant, days. Marcia Blake-Gordon
      Miss Roz only took tea and the inside of her roll again. Chewing on the right. When I did her mouth care she pulled away and the left jaw look puffy. Told charge nurse. Hoyer x2 staff to wheelchair, small sling. Told her where everything is on the plate by the clock as usual. Talking book changed, she finished the Truman one.

      July 29, 2025. Dental consultant. Aram Boyajian DDS
      Seen bedside. #19 fractured at gumline under old crown, buccal swelling with draining fistula, tender to percussion. Portable film shows 5 mm periapical lucency, curved roots. No trismus, floor of mouth soft. T 99.4. Nonrestorable. Antibiotic will only buy time; needs surgical extraction. With her valve I will not do this in the facility. Refer oral surgery, Dr Helen Tsakiris. They will want medical risk statement, epinephrine limits and whether she can transfer to the chair.

      August 7, 2025. Attending. F. Qureshi MD
      Retired high school Latin teacher, corrected my pronunciation of "angina." Swelling is down, tooth still wakes her. No syncope or chest pain. Breathless when laid flat for care. BP 118/66, P 74, late peaking 4/6 systolic murmur, bases clear, trace edema. She remains firm about no heart procedures but wants the tooth out: "I intend to die of something more dignified." Understands risk. Recommend local anesthetic only, no sedation, epinephrine no more than 0.04 mg, semi-upright, morning slot, hold furosemide that day. Native valve, no prior endocarditis, so prophylaxis not indicated. Pill burden trimmed. Will ask palliative service (Dr Lucan Abara) to follow for dyspnea planning. Not hospice at this time.

      August 8, 2025. Nutrition. Wen Shu RD
      Significant loss, tracks with dental pain. Intake 25-50%. Changed to soft and bite sized, kosher style, no ice. Fortified oatmeal, 2 cal supplement 60 mL TID with med pass. Dislikes vanilla. Weekly wts x4. Goal: no further loss, regain 3 lb by November review. Resident is a pleasant 92 year old who eats well in the main dining room.

      Perlmutter R 19-2274  form QR-3 rev 2019
      08/14/2025 THU 10:20  FAX 914 555 0107  Hudson Terrace 3rd Fl Nursing  003/003

      August 12, 2025. Care conference. Recorded by Noreen Scanlon LMSW
      Present: resident, RN, recreation, nephew by speaker. OT seating screen (35 min): sliding forward in sling-seat chair, coccyx reddens by afternoon, recommends tilt-in-space from Getty Square Seating, justification needed. Old Colony's annual benefit recertification is due 08/31 and last year was returned for not listing ADLs separately. Her attorney, Mr Feld-Okun, is updating her will in September and asks for a physician's letter that she understands her affairs and needs papers read aloud. County elections board form for an accessible absentee ballot given to MD. Resident complains that the podiatrist is always late. Hair appt moved to Fridays.

      August 13, 2025. Telephone. Gil Santangelo RN, evenings
      Talia called, missed the conference. Worried that stopping the aspirin and cholesterol pill was a mistake, and asks if it is safe to pull a tooth at 94. Would like to take her aunt out to Rosh Hashanah dinner 09/23, apartment has elevator. Explained she does not stand at all and needs the mechanical lift, so toileting is the obstacle. Wants a written reply from the doctor. Extraction is booked 08/26 at 9:00. Empress Lane Ambulette needs the trip sheet, aide to escort, send s1ing under her.

      Plan of care reviewed and continued. Announce self on entering. Do not move her belongings. Reposition q2h.
      Perlmutter R 19-2274  form QR-3 rev 2019
  - id: d-08
    split: test
    setting: skilled nursing facility, discharge to home
    age: 81
    sex: male
    ordinary:
      - The patient has Parkinson's disease.
      - The patient must take carbidopa-levodopa on a fixed schedule.
      - The patient needs mildly thickened liquids.
      - The patient must not be given metoclopramide.
      - The patient was hospitalized for aspiration pneumonia.
      - The patient needs a weighted walker.
    text: |
      From: Kaimana Gardens SNF  To: 18085550139  Page: 1 of 3  Date: 2/19/2026 3:08:44 PM HST

      KAIMANA GARDENS, Hilo, Hawaii * Windward Kupuna Care System
      POST-DISCHARGE PLAN OF CARE AND RECAPITULATION OF STAY

      OSHIRO, STANLEY KENJI * 81 * M * 07/09/1944 * No. KG-11872
      Stay: 01/27/2026 to 02/24/2026 (planned) * Going to: own home, Kaumana Dr
      Lives with wife Fumiko, 79 (agent). Daughter Joy Oshiro-Reyes, Sacramento, manages the portal.
      Plan: Island Pacific Senior HMO * PCP Dr Leilani Cabral * Neurology Dr Anders Wiik, Honolulu
      POLST: attempt CPR, no long term tube feeding

      !! TIME CRITICAL MEDICATION. GIVE WITHIN 15 MINUTES OF SCHEDULE !!
      !! ADVERSE REACTION: METOCLOPRAMIDE, severe rigidity 01/2026. Do not give. Also avoid prochlorperazine, promethazine !!
      Other allergies: none known

      A. Why he was here
      J69.0 Aspiration pneumonia, RLL, hospitalized 01/19-01/27, resolved
      G20.A2 Parkinson's disease without dyskinesia, with fluctuations (dx 2017)
      R13.12 Dysphagia, oropharyngeal
      I95.1 Orthostatic hypotension
      K11.7 Sialorrhea
      M10.9 Gout, quiet
      Z91.81 History of falling

      B. Medicines to continue
      * carbidopa-levodopa 25/100, 1.5 tabs at 6a, 10a, 2p, 6p, in applesauce, 30 min before food
      * carbidopa-levodopa ER 50/200 at 10p, do not crush
      * entacapone 200 mg with each of the four daytime doses (turns urine orange)
      * midodrine 5 mg at 6a, 10a, 2p. Stay upright after
      * allopurinol 100 mg daily
      * senna 17.2 mg nightly. NO Miralax, it thins starch thickener
      Medicines to STOP
      * amlodipine 5 mg, off since 02/03
      * amoxicillin-clavulanate, finished 01/28

      C. Diet
      Soft and bite sized (IDDSI 6). Liquids MILDLY THICK (IDDSI 2). No mochi. Upright 30 min after meals.

      D. Findings
      01/23 Modified barium swallow: silent aspiration of thin (PAS 8), mildly thick PAS 2, vallecular residue
      01/28 WBC 9.6, Hgb 12.7, BUN 29, Cr 1.1
      02/16 WBC 5.8, BUN 22, Cr 1.0, Na 141, B12 410, uric acid 5.6
      02/16 CXR: RLL opacity nearly cleared
      BP lying/standing: 02/03 142/80 to 98/58 dizzy; 02/17 146/82 to 124/70
      Hoehn & Yahr 3. TUG 19 s ON, 41 s OFF. FOIS 5. Wt 131 lb.

      OSHIRO KG-11872
      From: Kaimana Gardens SNF  To: 18085550139  Page: 2 of 3  Date: 2/19/2026 3:09:30 PM HST

      E. Selected entries

      01/30/2026 * Consultant pharmacist * Darryl Agbayani PharmD
      Admission regimen review. Levodopa was transcribed as "QID" and defaulted to house times 9-1-5-9, so he has been going from night dose until 0900 with nothing. Please re-enter with his home clock times. Hospital record shows two IV doses of metoclopramide for nausea on 01/20, after which he could not turn or swallow for a day. Added to alert list. Ondansetron if needed. Suggest reassessing amlodipine given standing pressures. Prescriber response: agree.

      02/06/2026 * CNA * Marites B.
      Mr Stanley got stuck in the bathroom doorway about 9:45, feet would not go. Counted 1-2-3 and stepped over my shoe like therapy showed. After 10 oclock pill he was walking fine. Coughed one time at lunch. Does not like the thick coffee but thick miso soup OK. Shirt changed x2 for drooling. Wife brought anthuriums for the desk.

      02/13/2026 * Speech * Noelani Kruse MS CCC-SLP
      Visit 13, 45 min. To date ST 560 min, PT 610, OT 420. Expiratory trainer 5 sets of 5 at 55 cmH2O. Effortful swallow 80% w/ min cues. Voice 68 dB in conversation, was 61. Wet voice persists on thin trials, so no upgrade. Wife mixed gum thickener correctly 3 of 3 and passed syringe flow test. Brush teeth before and after meals; heavy tartar, should see his dentist Dr Yamane, seated upright w/ high suction and no ultrasonic spray. Repeat swallow study late March.

      02/17/2026 * Discharge visit * Bennett Kealoha APRN
      Retired county surveyor and orchid judge. Lungs clear, 96% RA, afebrile 3 wks. Masked face, R rest tremor, moderate cogwheeling. Gives a precise history, softly. Wears off about 30 min before each dose, freezes at thresholds. Two falls at home last year when his ordinary rollator ran away from him. With the weighted reverse-brake walker in PT he has had no festination over 250 ft. Needs this for home. Refer back to Dr Wiik for wearing off and salivary gland botulinum injections. Lungs coarse R base, on 2 L, continue Augmentin. Home health RN, PT, ST through Mauna Home Care. Not driving since 2024.

      OSHIRO KG-11872
      From: Kaimana Gardens SNF  To: 18085550139  Page: 3 of 3  Date: 2/19/2026 3:10:12 PM HST

      02/18/2026 * Portal * from Joy Oshiro-Reyes
      Mom says Dad is on thick drinks "forever," is that right? I am flying in 2/22 for three weeks and my office (Delta Basin Water District) needs a caregiver certification. Could you also write out the pill times large, and what we should hand the ER if he ever goes back, so that nausea drug doesn't happen again. Thank you all for being so good to him.

      02/19/2026 * Discharge coordinator * Pua Lindsey
      Island Pacific denied the weighted walker because they paid for a rollator in 2023, five year rule. Appeal needs change in condition spelled out. Supplier is Bayfront Medical. Interisland travel benefit for neurology 03/17 needs a request stating escort required, and Koa Air wants a note for aisle chair and carrying thickened drinks. Hale Olu Adult Day Center can take him Tues/Thurs from March once physician's report, diet order and 10a/2p medication order are in. Scripts faxed to Ponahawai Drug. Grab bars installed by neighbor. Return facility ca11 pendant before leaving.

      F. Goals for home: no pneumonia for 90 days; 1,500 mL fluids daily; attend the summer orchid show.
      Resident/representative signature: ____________   Copy given: Y
      OSHIRO KG-11872
  - id: d-09
    split: dev
    setting: palliative care clinic with home visits
    age: 72
    sex: female
    ordinary:
      - The patient has metastatic pancreatic cancer.
      - The patient uses a fentanyl patch.
      - The patient is scheduled for a celiac plexus block on July 22, 2025.
      - The patient takes pancrelipase with meals.
      - The patient is allergic to chlorhexidine.
      - The patient needs help with bathing.
    text: |
      JUL/11/2025/FRI 12:40 PM   Larkfield Palliative   FAX No. 414-555-0128   P. 001

      LARKFIELD PALLIATIVE SERVICES
      division of Menomonee Lifecare Communities, Milwaukee
      Shared care summary for treating providers

      Patient ......... Odom, Claudette Yvonne
      Born ............ 12/01/1952, 72, female
      Our number ...... LP 30-5561
      Residence ....... Sherman Commons senior apartments, #406, alone
      Insurer ......... Lakeshore Educators Retiree Advantage
      Health agent .... Marcus Odom (son), 414-555-0163, portal yes
      Other ........... Ernestine Gaines (sister, Memphis); Dot Pulaski (neighbor, has key)
      Oncologist ...... Dr Sandeep Raghunathan, Kilbourn Cancer Center
      Code ............ DNR, state bracelet on L wrist
      Allergies ....... CHLORHEXIDINE (blistering rash at port site; use povidone iodine). Morphine, itching.

      Problems
      C25.1 Adenocarcinoma, body of pancreas, dx 03/2025
      C78.7 Liver metastases
      G89.3 Neoplasm related pain
      K86.81 Exocrine pancreatic insufficiency
      G62.0 Neuropathy due to chemotherapy, grade 2
      R63.0 Poor appetite
      Z95.828 Chest port, right

      Current medicines
      Fentanyl patch 25 mcg/h, change q72h (since 06/24)
      Hydromorphone 2 mg PO q3h PRN breakthrough
      Pancrelipase 36,000 units, 2 caps with meals, 1 with snacks
      Omeprazole 20 mg daily
      Ondansetron 8 mg q8h PRN
      Senna 2 tabs BID; PEG 17 g daily
      Gemcitabine 1000 mg/m2 every other week, at oncology
      Past medicines
      Nab-paclitaxel, stopped 06/17 for neuropathy
      Oxycodone ER 20 mg q12h, stopped 06/24, vomiting tablets
      Chlorthalidone and pravastatin, stopped 05/2025, no longer needed

      Results received
      CT 06/12/25: 3.9 cm mass encasing celiac axis (was 4.3). Three liver lesions, stable. No ascites, ducts not dilated.
      CA 19-9: 2,860 (March), 1,410 (May), 1,190 (07/01)
      07/01/25: ANC 2.1, Hgb 10.2, plt 148, INR 1.1, Cr 0.7, bili 0.8, alk phos 164, albumin 3.2, glucose 124
      Fecal elastase 62 (low)

      Symptom scores, 0-10, on 06/24 then 07/08
      Pain 8, 6. Nausea 6, 2. Appetite 7, 5. Fatigue 7, 7. Sleepiness 1, 4.
      PPS 60%. ECOG 2. Weight 171 usual, 149, 148 lb.

      Odom C / LP 30-5561 / sheet 1
      JUL/11/2025/FRI 12:41 PM   Larkfield Palliative   FAX No. 414-555-0128   P. 002

      Tue 06/24/25, clinic, Miriam Adelstein MD
      Ms Odom is a retired middle school principal who arrived with a typed agenda. Pain bores from the epigastrium through to the back, worst lying down, so she sleeps folded over a card table. Has vomited her long acting tablet three times this week. Stools pale, floating. Abdomen soft, tender above umbilicus, no jaundice. She asked for numbers and I gave them: likely months, perhaps up to a year. She wishes to continue chemo while it leaves her more good days than bad. Priorities are a clear head, the family reunion in Memphis on Labor Day weekend, and finishing the scholarship committee's work. Rotate to patch. Start enzymes. No heating pad over patch. No driving.

      Sat 06/28/25, after hours line, Kou Vang RN
      Son calling, patch corner lifting after shower, and no BM x3 days. Passing gas, no vomiting. Advised tape edges, bisacodyl 10 mg by mouth tonight. Call back next AM: good result. Reviewed folding used patches and keeping them from the cat.

      Wed 07/02/25, home aide trial visit, Shawna P.
      2 hrs. Client can not feel the tub floor good and needs hands on help in and out and for washing legs. Did buttons for her. Made grits and egg, she took the capsules with first bite, ate half. Changed bed. She corrected the spelling on my flow sheet. Only 14 of the big capsules left in sample bottle.

      Tue 07/08/25, home visit, Renata Filipek APNP
      Better but using 4 breakthrough doses daily and nodding off over her reading, which she will not accept. RR 14, oriented, no myoclonus. Abdomen soft, tender above umbilicus, no jaundice. Stools formed while she had enzymes, greasy again since samples ran out. Rather than raise the patch, proceed to celiac plexus block (neurolysis). Dr Tobias Wendt, interventional pain, has given her 07/22/25 at 0800 and needs our referral with CBC/INR within 7 days. No anticoagulants. FLAG THE SKIN PREP. Skip 07/15 chemo per oncology. Expect loose stools and low BP for a couple of days; son to stay over. Opioid may need cutting afterwards, RN to visit 07/23.

      Odom C / LP 30-5561 / sheet 2
      JUL/11/2025/FRI 12:42 PM   Larkfield Palliative   FAX No. 414-555-0128   P. 003

      Thu 07/10/25, social work, Hollis Greenberg APSW
      Open items. Lakeshore rejected the prescribed enzyme brand as nonformulary; exception request to go today, Burleigh Pharmacy holding Rx, more samples dropped off. Cream City Companions can start bath aide 3 mornings a week on receipt of care instructions. Building manager Ms Tran needs an accommodation letter for walk-in shower unit on the first floor and an overnight guest beyond 14 days. Marcus drives for county transit, wants intermittent FMLA. She cancelled an Alaska cruise booked in January and Wayfarer Trip Protection has sent a physician form asking date of diagnosis. Attorney visit re trust is 07/17. Chaplain offered, has her own pastor, thank you.

      Fri 07/11/25, message taken by reception (Bea)
      Sister Ernestine, 901-555-0112. Says Claudette told her to "call and get it from the horse's mouth." What is this nerve block, is it surgery, can she ride the train down after, and what should she cook. Also is there a doctor in Memphis just in case. Prefers a letter, does not do computers.

      Plan of care goals
      1. Pain 3 or less and awake enough to read, by 08/O5.
      2. Sleep lying in bed.
      3. No falls. Shower chair delivered.
      4. Revisit hospice after September scan, sooner if she asks.

      Odom C / LP 30-5561 / sheet 3 / nothing follows
  - id: d-10
    split: test
    setting: rural hospital swing bed
    age: 74
    sex: male
    ordinary:
      - The patient has an infected right knee replacement.
      - The patient needs intravenous cefazolin through December 16, 2025.
      - The patient has a PICC line.
      - The patient takes warfarin.
      - The patient has a mechanical aortic valve.
      - The patient must not lift more than 10 pounds.
    text: |
      ~~ 11/25/25 07:51 ~~ LOUP VALLEY SWING BED ~~ 3085550119 ~~ 1 ~~
      Loup Valley Community Hospital, Extended Care Wing. Managed by Sandhills Long Term Care Partners. Ord, Nebr.

      SWING BED WEEKLY SUMMARY, WEEK 3
      NOVOTNY, DELBERT R.   74 Y / MALE   B: 05/16/51   V#: 00391846
      SWING ADMIT: 11/08/25   FROM: Platte River Medical Center, Kearney
      PROVIDER: Carys Whitlow PA-C / Dr. Emmanuel Tetteh
      INS: Prairie Shield Medicare Advantage
      NOTIFY: Wife Arlene 308-555-0157 (POA). Son Kurt, farms with him, portal user.
      WORK: cow-calf operation; part time route driver, Valley County Consolidated Schools
      CODE: Full
      ALLERGIES: vancomycin (flushing w/ fast infusion, tolerated slowed). Bee stings.

      DX:
      T84.53XD Infection of internal R knee prosthesis (TKA 2021)
      B95.61 MSSA as cause
      Z95.2 Mechanical aortic valve, bileaflet, 2009
      Z79.01 Long term anticoagulant, INR goal 2.0-3.0
      Z45.2 PICC, R basilic, single lumen, 42 cm, placed 11/07
      I10 Hypertension
      D64.9 Anemia

      RX:
      ceFAZolin 2 g IV q8h (06-14-22), 6 wks, END DATE 12/16/25
      warfarin 5 mg daily except 7.5 mg Mon/Fri
      metoprolol tartrate 25 mg BID
      atorvastatin 20 mg HS
      acetaminophen 650 mg q6h prn
      saline flush 10 mL before and after each dose
      EPINEPHrine autoinjector, own supply, in pickup
      DC'D: rifampin 300 mg BID (11/17); enoxaparin 90 mg q12h bridge (11/24); oxycodone (11/15); fish oil

      MICRO:
      11/03 knee aspirate 68,400 WBC, 94% PMN. Tissue 11/04, 4 of 5 S. aureus, oxacillin susceptible.
      Blood cx x2 11/03 no growth, final. TEE 11/06 no vegetation, valve seated.

      FLOW:      11/10   11/17   11/24
      CRP mg/L   96      41      18
      ESR        78      66      49
      WBC        9.8     7.4     6.6
      Hgb        9.7     10.1    10.8
      Creat      1.0     1.0     1.1
      ALT        24      88      46
      INR        1.5     1.2     2.1

      ~~ NOVOTNY 00391846 ~~
      ~~ 11/25/25 07:52 ~~ LOUP VALLEY SWING BED ~~ 3085550119 ~~ 2 ~~

      11/09/25 H&P (WHITLOW PA-C, dictated, not proofread)
      Delbert is well known to us. Tore his shin on a gate in mid October, doctored it himself, and on November 1 the knee blew up. Dr. Marchand in Kearney did a washout with liner exchange on the fourth and kept the implants. Here for antibiotics and therapy as they live 26 miles out on gravel. Incision stapled, mild warmth, no drainage. Crisp valve click. No splinter hemorrhages. Weight 91 kilos. Chews no tobacco, one beer at the sale barn. Weight bearing as tolerated. Continue Lovenox until eye in our is therapeutic.

      11/17/25 PHARMACY (J. SEDLACEK RP)
      INR will not budge on rifampin despite warfarin 10 mg. Also nauseated, ALT rising. Phoned infectious disease, Dr. Oksana Hrytsenko. With the valve she prefers to drop rifampin and plan on long oral suppression w/ cefadroxil after the IV course. Induction takes about 2 wks to wear off, so INR will climb: 7.5 mg daily for now, home dose once over 2, check Mon/Thurs without fail. Asked wife to hold off on the sauerkraut and spinach dip experiments.

      11/20/25 AIDE (TAMMY K.)
      Whirlpool not allowed so shower w/ arm sleeve on, dressing stayed dry. Walked to the front door and back twice to look at the weather. Ate 100, 100, 100. Caught him moving the recliner by himself, reminded about the arm. Market report on at 5:30 AM, roommate complained.

      11/21/25 REHAB (A. VILLALPANDO PT)
      Mins M-F: 45, 40, 45, 30, 45. OT signed off 11/14, goals met. R knee 3 to 98 degrees. 400 ft w/ single cane, supervision. 8 stairs w/ rail. Gait speed 0.7 m/s. KOOS JR 57. Restrictions reviewed: no lifting over 10 lb while PICC is in, no kneeling, ladders, tractor steps or livestock pens. Could not do an emergency bus evacuation. Goal 110 degrees and no device by 12/19. Incision stapled, mild warmth, no drainage. (Staples removed 11/19 per nsg.)

      ~~ NOVOTNY 00391846 ~~
      ~~ 11/25/25 07:53 ~~ LOUP VALLEY SWING BED ~~ 3085550119 ~~ 3 ~~

      11/24/25 UTILIZATION / DC PLANNING (R. BOHACEK RN)
      Prairie Shield says he can finish at home and will end coverage 11/28. Nearest home health, Cedar Rapids Creek, only gets out his way once a week and he needs labs twice. Arlene is willing to learn IV push, has done one of three return demos. Dr. Tetteh to appeal for stay thru 12/05 until INR settles. Meanwhile referral started to Tri-Rivers Home Infusion, they need orders, line details and weight. Home INR meter needs separate auth. School transportation director Mr. Gydesen wants a return date for the bus route; not before ortho recheck 01/07/26. Farm accident policy (Husker Grange Mutual) claim form is on the chart, asks if the gate injury caused this. Dentist Dr. Pokorny has him down for a cleaning in January and asks about premed and INR.

      11/24/25 1930 PHONE (L. ESCAMILLA RN)
      Son Kurt. Asking if Dad can have a pass for Thanksgiving between the 2 o'clock and 10 o'clock doses (yes per PA), whether he should hire a man for calving in February, and what the odds are the knee has to come out anyhow. Told him last two are for the provider, he says send it on the computer. PICC dressing changed, external length 1 cm, unchanged, brisk blood return. T 98.2.

      NURSING CARE PLAN: Free of line infection thru 12/16. Will state 3 signs of bleeding (MET). Spouse independent w/ infusion (NOT MET). No BP or sticks R arm.
      APPTS: ID telehealth 12/1O, needs updated summary beforehand. Cardiology yearly, April.
      ~~ NOVOTNY 00391846 ~~ 3 OF 3 ~~
  - id: d-11
    split: dev
    setting: home health, stroke recovery
    age: 66
    sex: female
    ordinary:
      - The patient had a brainstem stroke on March 14, 2026.
      - The patient is fed through a gastrostomy tube.
      - The patient must not take food by mouth outside therapy.
      - The patient has a paralyzed left vocal fold.
      - The patient takes aspirin.
      - The patient needs a rolling walker.
    text: |
      2026-05-12 16:20 PDT | Alder & Finch Home Health | +1 503 555 0144 | 1/3
      Part of Tualatin Continuum (skilled nursing, assisted living, home care), Beaverton, Oregon

      30-DAY SUMMARY TO PHYSICIAN
      Attn Dr. Corinne Vandehey

      Client | NARAYANAN, Lalitha | F | 66 | DOB 1959-09-21 | ID AF-208114
      Episode | began 2026-04-13, after Westslope Rehab Institute 03-23 to 04-11
      Coverage | Cascadia Employer Health (primary), Medicare A only
      Employer | Rock Creek Library District, reference librarian, on leave
      Household | son Arvind and daughter-in-law Beth staying through June. Arvind is health care representative; both on portal
      Allergies | erythromycin (cramps, vomiting); nickel
      Alerts | NPO. Aspiration. Falls to the LEFT. Cannot feel heat on RIGHT arm and leg. Full code.

      DIAGNOSES
      I69.391 | Dysphagia after L lateral medullary (brainstem) infarct of 2026-03-14
      R13.13 | Pharyngeal phase dysphagia
      I69.393 | Ataxia after cerebral infarction
      J38.01 | Vocal fold paralysis, left
      Z93.1 | Gastrostomy, 20 Fr PEG, placed 03-20
      I10 | Hypertension
      E78.00 | Hypercholesterolemia

      MEDICATION PROFILE, all via tube, one at a time, 15 mL water between
      aspirin 81 mg chewable | daily, indefinitely
      clopidogrel 75 mg | daily for 90 days, last dose 06-11
      atorvastatin 80 mg | evening
      losartan 100 mg | morning
      gabapentin 250 mg/5 mL | 4 mL TID for L facial burning
      lubricant ointment | L eye at bedtime (not via tube)
      Peptide 1.5 formula | 250 mL QID by gravity, 120 mL water before and after
      Inactive | standard fiber formula (04-24); baclofen 5 mg TID for hiccups (04-06, resolved); meclizine (03-25)

      RESULTS
      MRI/MRA 03-14 | L dorsolateral medulla infarct; 80% stenosis L intracranial vertebral
      30 day monitor | no AF
      FEES 04-07 | L fold immobile, pooling in pyriforms, aspiration all textures, poor UES opening
      Labs 05-04 | Na 138, K 4.3, BUN 19, Cr 0.7, Hgb 12.4, LDL 58 (was 162), A1c 5.6
      Stool 04-21 | C. diff negative
      Weight | 134 lb before stroke, 126 on 04-13, 121 on 04-24, 124 on 05-11

      MEASURES, start > now
      Modified Rankin 4 > 3. FOIS 1 > 1. Berg 29 > 38. Dizziness Handicap 68 > 50. Voice Handicap-10 31 > 29.

      NARAYANAN AF-208114
      2026-05-12 16:21 PDT | Alder & Finch Home Health | +1 503 555 0144 | 2/3

      VISIT NOTES

      [04-24] Dietitian, Paloma Ruelas RD
      Five to six watery stools daily since home, bloated after each carton, down 5 lb. Slowed the rate, tried a fiber-free standard product for 5 days, had pharmacy check liquids for sorbitol. No change. Switching to peptide based, MD agrees. Provides 1,500 kcal, 68 g protein. Lifelong vegetarian; read the label with her, whey is acceptable, fish oil is not, product chosen accordingly. She asked the family to keep cooking as usual because she likes the smell.

      [04-30] Home health aide, Oksana D.
      Shower on bench. I test water because she can not tell hot on right side. Small blister on right finger, she say from the rice cooker, did not feel it. Reported to nurse. Mouth swabs, spit cup emptied. Braided hair. Walker to the porch, leans left when turning.

      [05-05] Physical therapy, Graham Teague DPT, 48 min
      Gaze stabilization x1 viewing 60 sec, midline work at mirror, 200 ft outdoors w/ rolling walker, standby assist. Veers L with head turns. Cane trial unsafe. Screens bring on nausea after 15 min. No falls this episode. Recommend neuro-optometry for residual skew double vision. Not to drive. Goal: mailbox and back alone w/ walker by 06-05.

      [05-07] Speech pathology, Yael Brandvold SLP, 55 min
      Shaker and Mendelsohn, 60 reps. With head turned L managed 5 of 10 half teaspoons of thinned yogurt without cough, first time. She wrote "BEST MEAL EVER" on her pad. Trials are in session ONLY, otherwise nothing by mouth except ice chips after oral care. Voice breathy, max phonation 4 sec, inaudible by telephone. Language and reasoning intact. Needs laryngology (Dr. Idris Kamara) for injection of the fold and opinion on cricopharyngeal dilation, plus repeat swallow study. He will ask about the antiplatelets; neurology, Dr. Sato, says no interruption before 06-11. Have used 8 of 10 authorized visits.

      NARAYANAN AF-208114
      2026-05-12 16:22 PDT | Alder & Finch Home Health | +1 503 555 0144 | 3/3

      [05-11] Skilled nursing, Declan Moy RN
      BP 126/74, HR 68, T 97.8, 97%. Lungs clear. Stoma clean, bumper at 3.5 cm, small granulation at 4 o'clock. Stools 1-2 formed since formula change. Finger healed. Five to six watery stools daily since home, bloated after each carton. Client gives own feeds now, Beth crushes meds. Suction machine working. Reviewed what to do if tube falls out: ED same day, tract closes in hours. Instructed on emergency preparedness plan, verbalized understanding.

      [05-12] Office, Trudy Halvorsen, authorizations
      Cascadia denied the peptide formula, "standard product not shown to have failed." Willamette Enteral Supply has shipped 10 days as a courtesy. Need MD letter. Also requesting 12 more speech visits. Library HR (Mr. Pell) says leave runs out 06-05 and asks about extension or remote chat reference w/ short screen periods; client would like to try in July. Cedar Mill Pharmacy wants confirmation everything is crushable. Periodontist's office asking whether to keep 06-02 cleaning. Arvind phoned: her older sister Kamala arrives from Chennai 05-30 to take over daytime care and is sure a little rasam could not hurt. He asks for a simple letter from the doctor explaining why not, and how long the tube is likely to stay.

      Summary: progressing, remains homebound, skilled need continues. Orders requested: SN 1w4, ST 2w4, PT 1w4, HHA 2w4.
      NARAYANAN AF-208114 | p1ease sign and fax back
  - id: d-12
    split: test
    setting: nursing facility, wound care with outside dialysis
    age: 87
    sex: male
    ordinary:
      - The patient receives hemodialysis three times a week.
      - The patient has a stage 3 sacral pressure injury.
      - The patient must not have blood pressure taken on his left arm.
      - The patient needs a low-air-loss mattress.
      - The patient needs stretcher transport.
      - The patient must not be given heparin.
    text: |
      06/18/2025 15:02 #0931 P 1/3   DRUID PARK HEALTH CENTER   (410)555-0170
      Chesapeake Covenant Homes, Baltimore
      SKIN / RENAL HIGH RISK MEETING PACKET

      RESIDENT: McCLENDON, HORACE T., SR.      LOCATION: 2 North 226A
      DOB: 01/08/1938   AGE: 87   SEX: M       HRN: 64402
      ADMITTED: 05/16/2025                     MD: Ngozi Ibekwe
      PAYOR: Letter Carriers Retiree Medicare PPO
      AGENT: Gwendolyn McClendon-Tate (dtr) 410-555-0198. Horace Jr (son, Charlotte) on family portal.
      MOLST: No CPR. Continue dialysis. Hospital OK.

      ALLERGY: HEPARIN (HIT 2022). NO HEPARIN FLUSHES, NO LOVENOX.
      LIMB ALERT: LEFT ARM FISTULA. NO BP, NO STICKS.
      HEMODIALYSIS: MON WED FRI, chair 11:00, Gwynns Falls Kidney Center, Dr Pavel Lisitsyn

      MEDICAL DIAGNOSES
      L89.153 PRESSURE ULCER SACRAL REGION STAGE 3, PRESENT ON ADMISSION
      N18.6 END STAGE RENAL DISEASE
      Z99.2 DEPENDENCE ON RENAL DIALYSIS (2020)
      I12.0 HYPERTENSIVE CKD STAGE 5
      D63.1 ANEMIA IN CKD
      N25.81 SECONDARY HYPERPARATHYROIDISM
      M62.81 MUSCLE WEAKNESS, GENERALIZED
      Z90.49 S/P OPEN CHOLECYSTECTOMY 04/29/25

      ORDERS
      Sevelamer carbonate 800 mg TID with meals
      Carvedilol 6.25 mg BID, hold AM dose on HD days
      Renal vitamin 1 daily, after HD
      Liquid protein 30 mL BID
      Acetaminophen 650 mg q6h and before dressing change
      Lactulose 15 mL daily PRN. NO Fleet enema, NO milk of magnesia (strike from house bowel protocol)
      Given at HD: epoetin alfa 8,000 units IV, calcitriol 0.5 mcg PO, each treatment
      Sacrum: saline, calcium alginate, bordered foam, daily and PRN
      Renal diet, double meat, 1,200 mL fluid
      D/C: collagenase 06/10 (bed clean); hydralazine 05/23 (low BP); piperacillin-tazobactam (completed in hospital)

      MONTHLY LABS FROM DIALYSIS
      05/19: Hgb 8.8, albumin 2.6, K 4.4, phos 3.9, Ca 8.3, WBC 9.9
      06/16: Hgb 9.9, albumin 3.0, K 4.9, phos 4.6, PTH 340, plt 196, Kt/V 1.3
      06/04 XR sacrum: no bony erosion. Target wt 68.5 kg (was 73 before surgery).

      WOUND LOG (cm)
      05/16  4.8 x 3.9 x 0.6   50% slough   PUSH 14
      05/27  4.5 x 3.6 x 0.6   30% slough   PUSH 14
      06/10  4.0 x 3.0 x 0.5   granular     PUSH 12
      06/17  4.0 x 3.0 x 0.5   granular     PUSH 12
      Braden 13. Heels intact.

      McCLENDON 64402 - CONTINUED NEXT PAGE
      06/18/2025 15:03 #0931 P 2/3   DRUID PARK HEALTH CENTER   (410)555-0170

      05/20/2025 MEDICAL - N. Ibekwe MD
      Carried mail 34 years, lived on his own with a cane until gangrenous cholecystitis with sepsis, 18 days at Patapsco General, 6 in ICU. Sacral wound first charted there on day 9. Now too weak to stand. Oriented, dry humor, follows the Orioles against my advice. Subcostal incision healed. Fistula good thrill. Makes almost no urine. We talked about whether dialysis is still worth it to him: yes, so long as there is a chance of getting back to his own porch. Revisit in July.

      06/06/2025 GNA - Precious O., evening
      Came back from dialysis 4:50 wore out. Bag lunch came back not eaten. Dressing was rolled up and wet, nurse changed. Says they had him sitting straight up in the wheelchair over a hour waiting on the van. Turned 6, 8, 10 with wedge. Ice chips counted on the sheet. Cushion did not come back with him.

      06/13/2025 DIALYSIS COMMUNICATION FORM - returned by F. Dizon RN
      Pre 70.4 kg, 138/66. Post 68.9 kg, 104/54. Heparin free, saline flushes. Came off 35 min early, tailbone pain 8/10, third short run this month. Venous pressures trending high and L arm bled 20 min after needles out. Dr L wants fistulogram at Mount Clare Access Center, pls send them history and ALLERGY. We can reposition him in the recliner if you send written instructions. Found his cushion.

      McCLENDON 64402 - CONTINUED NEXT PAGE
      06/18/2025 15:04 #0931 P 3/3   DRUID PARK HEALTH CENTER   (410)555-0170

      06/17/2025 WOUND ROUNDS - Siobhan Achterberg CRNP, CWS
      Stalled. Moderate serous drainage, no odor, no undermining, does not probe to bone. Cause is seated time on HD days. Limit upright sitting to 1 hr. Must travel by STRETCHER, cannot shift his own weight in a wheelchair. Has had 30 days on foam, needs low-air-loss mattress here and at home. If no progress in 2 wks, negative pressure therapy and referral to plastics, Dr Anjum Sheikh. Protein discussed. Tolerated sharp debridement well [prior text, none today].

      06/17/2025 THERAPY - Curtis Vandiver OTR/L
      Seen non-dialysis days. Last 7 days OT 95 min, PT 110, 1 missed (fatigue). Rolls w/ rail min A. Stood 40 sec in parallel bars, mod A x2, first time since April. Grooming setup. Grip R 16 kg. Goals by 07/15: slide-free pivot w/ one helper; independent side to side pressure relief.

      06/18/2025 FAMILY CALL / SOCIAL WORK - Alethea Rusk LMSW
      40 min with daughter. PPO has denied both the mattress (says no group 1 trial on record) and nonemergency ambulance (says can sit). Appeals due; Harborline Ambulance also needs a physician certification statement. She plans to bring him to her house in August w/ Old Line Home Care, and Belvedere Medical Equipment wants the bed and lift order. She is a court reporter and needs leave papers for her agency. Family has consulted attorney Preston Yarbrough about how the sore started, letter asking for its course since admission is in the chart. Son posted on portal asking why it is not healed after a month and if it would be easier to move Dad to Charlotte. Not yet answered. Resident asks for the barber and for someone to fix channe1 13.

      COMMITTEE: wound will shrink 25% by 07/15. Full treatments 3 of 3 weekly. Early hot lunch on HD days. Attendees signed on original.
      McCLENDON 64402 - END OF REPORT
  - id: d-13
    split: dev
    setting: geriatric clinic in a continuing care retirement community
    age: 79
    sex: female
    ordinary:
      - The patient has polymyalgia rheumatica.
      - The patient must not stop prednisone suddenly.
      - The patient has a vertebral compression fracture.
      - The patient must not lift more than 5 pounds.
      - The patient cannot take oral bisphosphonates.
      - The patient is scheduled for cataract surgery on November 13, 2025.
    text: |
      Sent 10/17/25 at 13:26 from Ocotillo Springs Wellness Ctr (520) 555-0136, page 1 of 3

      Ocotillo Springs, a Sonoran Heritage life plan community, Tucson
      Center for Senior Health: Comprehensive Geriatric Assessment, with interval notes

      Resident: Anahid Manoukian (Mrs.)
      Date of birth: February 3, 1946. Age 79. Female.
      Level of care: Independent Living, Casita 42. File OS-7715.
      Household: husband Vartan, 83, who has a pacemaker and a bad shoulder and cannot lift either.
      Medical power of attorney and portal: daughter Sona Whitacre, Denver, (303) 555-0181.
      Insurance: Medicare, Saguaro supplement G, Part D with MeridianRx.
      Geriatrician: Joaquin Etcheverry, MD.
      Allergies and intolerances: alendronate (esophageal ulcer, 2020; no oral bisphosphonates). Shrimp (hives).

      Problem list
      M35.3, polymyalgia rheumatica, since January 2025.
      M80.08XD, osteoporosis with current compression fracture, L1.
      Z79.52, long term systemic steroids.
      R73.9, hyperglycemia on prednisone.
      H25.813, cataracts, both eyes.
      K21.9, reflux.

      Medications, brown bag verified
      Prednisone 10 mg each morning. Never stop suddenly. Carries steroid card.
      Pantoprazole 20 mg daily.
      Calcium citrate 315 mg with D, two tablets daily.
      Vitamin D3 1,000 units daily.
      Acetaminophen 1,000 mg three times daily.
      Calcitonin nasal 200 units daily, four weeks only, through 10/21.
      Teriparatide 20 mcg subcutaneous daily: PRESCRIBED, NOT STARTED.
      Removed: cyclobenzaprine from urgent care (09/24, unsteady); methotrexate 10 mg weekly (August, mouth ulcers and ALT 112); turmeric.

      Results
      ESR/CRP (mg/L): January 68/44. April 14/3. June, flare at 7 mg, 49/27. October 9, 31/12.
      October 9: calcium 9.4, creatinine 0.8, alk phos 92, ALT 21, vitamin D 38, PTH 41, A1c 6.3, SPEP no monoclonal band.
      MRI 09/26: acute L1 wedge, 35% height loss, no retropulsion.
      DXA 10/02: spine T -3.2 (L1 excluded), total hip -2.6.

      Screening battery
      Katz 4/6 (bathing, dressing). Lawton 5/8. SPPB 6/12. Mini-Cog 5/5. GDS-15 2. Whisper test passed. Height 61.5 in, down 1.25. Weight 142.

      Manoukian, OS-7715. Printed copies may not reflect the most recent changes.
      Sent 10/17/25 at 13:27 from Ocotillo Springs Wellness Ctr (520) 555-0136, page 2 of 3

      09/22/25, 6:40 pm. Pendant response. Ray Tsosie, EMT, campus safety.
      Resident on kitchen chair, states she lifted a case of canned tomatoes out of the golf cart and felt a pop in her back. Did not fall. Moves both legs, no numbness. 158/84, 90. Declined ambulance, husband driving her to urgent care. Stove turned off. Pendant reset, battery 80%.

      10/06/25. Personal care attendant log. Guadalupe N.
      7 to 8:30. Helped with log roll, brace, shower and socks. Very stiff in shoulders till the pill kicks in, could not reach her hair. She wanted to roll grape leaves for the church bazaar so I set her up at the high counter, 15 minutes then had to lay down. Mr. M. did the laundry, everything is pink.

      10/09/25. Physician assessment. Dr. Etcheverry.
      What matters: teaching her six piano pupils, and staying in the casita.
      Mobility: back pain now 4/10 from 9. Tender at thoracolumbar junction, strength and reflexes normal, no bowel or bladder change. Improving, so no kyphoplasty. Brace when up. No lifting over 5 pounds, no bending or twisting, until recheck 12/04.
      Medication: has flared twice below 8 mg and failed methotrexate. An hour of morning stiffness even now. No headache, jaw claudication or visual loss; temporal arteries soft. She knows those mean the emergency room. The steroid is costing her bone, lens and glucose. Refer to rheumatology, Dr. Beatrix Lund, to consider sarilumab. Hold at 10 mg meanwhile.
      Bone: very high risk, anabolic first. No stones, no hypercalcemia.
      Eyes: right cataract surgery 11/13/25 with Dr. Pham-Ellery. Surgery center wants an H&P. Usual prednisone that morning, no stress dose for topical anesthesia. Must be able to lie flat 20 minutes, bolster under knees.

      Manoukian, OS-7715. Printed copies may not reflect the most recent changes.
      Sent 10/17/25 at 13:28 from Ocotillo Springs Wellness Ctr (520) 555-0136, page 3 of 3

      10/14/25. Outpatient therapy, visit 4 of 12. Kendra Blalock, PT. 42 timed minutes.
      Hip hinge, reacher and sock aid practice, gentle extensor isometrics. Walked 350 feet with four wheeled walker. Oswestry 46%, from 64%. Tolerates piano bench 20 minutes. No chair yoga or toe touching; fitness director Chip needs a written list of what she may do in the pool. Goal: shower without help by 11/21. Tender at thoracolumbar junction, strength and reflexes normal, no bowel or bladder change.

      10/15/25. Pharmacy call. Noor Haddadin, PharmD, Rincon Apothecary.
      MeridianRx denied teriparatide, step therapy, must try alendronate or risedronate first. Their reviewer evidently did not have the 2020 endoscopy. Redetermination needs prescriber statement. Pen teaching available when approved. Also her dentist, Dr. Kimball, is planning an implant and has asked what bone drugs she is or will be on. Flu shot given, left arm.

      10/17/25. Clinic nurse. Maureen Tull, RN.
      Daughter wrote overnight: "Mom read that prednisone broke her back and is talking about quitting it. Can someone explain to us both? And can they still fly here for Christmas?" Phoned resident at once. She has not missed any doses and agrees to continue. Written reply to daughter still owed. Residency committee (Ms. Albright) meets 10/28 and requests a statement on whether she can remain in Independent Living with an attendant. Desert Bloom Caregivers needs updated task orders. Tour company form for the cancelled Armenia trip is in the doctor's fo1der. Dining has been told again about the shrimp.

      Manoukian, OS-7715. End.
  - id: d-14
    split: test
    setting: post-acute rehabilitation center, spinal program
    age: 63
    sex: male
    ordinary:
      - The patient has an incomplete cervical spinal cord injury.
      - The patient must wear a rigid neck collar until April 21, 2026.
      - The patient needs voice-recognition software for work.
      - The patient takes baclofen.
      - The patient needs help with dressing.
      - The patient uses CPAP at night.
    text: |
      MAR-12-2026 10:05 From:WINOOSKI FALLS REHAB 8025550113 Page:1/3
      Green Ledge Care Group // Winooski Falls Transitional Rehabilitation // Colchester VT
      ** RESEND, page 2 did not go through first time **

      Pt // Mehmedovic, Senad // 63 M // DOB 10.12.1962 (Oct 12) // WF 45-1190
      Here since // 02/20/2026, from acute rehab at Champlain University Hospital
      Injury date // 01/25/2026    Surgery // 01/27/2026, C3-C6 laminectomy and posterior fusion, Dr Odalys Ferrer
      Insurance // Maple Mutual POS    Job // CAD drafter, Brandt-Leclair Engineering
      People // daughter Amra (agent, portal) 802-555-0169; brother Edin, lives downstairs in same duplex
      Speaks // Bosnian, English. No interpreter. No pork.
      Allergies // NKDA. Tizanidine not tolerated (BP 84/50).
      Full code

      PROBLEMS
      S14.124D Central cord syndrome at C4, incomplete, AIS D
      M48.02 Cervical spinal stenosis
      Z98.1 Arthrodesis status
      M62.838 Muscle spasm / spasticity
      M79.2 Neuropathic pain, both hands
      K59.2 Neurogenic bowel, mild
      G47.33 Obstructive sleep apnea
      I10 Hypertension

      SCHEDULED
      baclofen 10 mg TID (do not stop abruptly)
      gabapentin 600 mg TID
      acetaminophen 650 mg QID
      senna 17.2 mg at noon, bisacodyl supp every other evening
      lisinopril 10 mg daily
      CPAP 9 cmH2O nightly, own machine, nasal pillows
      OFF
      tizanidine 02/24 // enoxaparin 03/06, walking well // oxycodone 02/16 // no NSAIDs until fusion is confirmed

      PRECAUTIONS
      Rigid collar AT ALL TIMES until 04/21/2026. Shower collar for bathing. Lift limit 10 lb. Nothing overhead. No driving.

      STUDIES
      MRI 01/25: canal 7 mm at C4-5, cord edema C3-C5, no fracture, no hemorrhage
      XR 03/10: instrumentation in good position, lordosis preserved
      Duplex legs 02/21: neg
      03/02: Hgb 13.0, WBC 6.2, Na 137, Cr 0.9, AST 26
      Bladder scans 20-60 mL x6, discontinued

      OUTCOMES (02/21 -> 03/11)
      Upper motor score 28 -> 34 of 50 // Lower 44 -> 48
      SCIM 54 -> 68 // Grip R 4 -> 9 lb, L 7 -> 14 lb
      Box and Blocks R 8 -> 17, L 14 -> 24 // Nine hole peg R unable

      [Mehmedovic 45-1190]
      MAR-12-2026 10:06 From:WINOOSKI FALLS REHAB 8025550113 Page:2/3

      LNA // 02/28/26 // Pema S.
      Total help with shirt, pants, shoes. Collar pads changed with nurse holding head, chin a little red. Fed himself oatmeal with the cuff spoon, about half got there. He says the sheet feels like sandpaper on his hands. Put CPAP on for him 10 pm, he cant do the straps. Brother came with coffee in the little pot and they argued about soccer.

      OT // 03/05/26 // Fiona Labrecque OTR, ATP // 75 min
      Weekly minutes OT 360, PT 240. R hand dominant. Legs are well ahead of hands, as expected. Mod assist dressing, cannot do buttons, zippers, pill bottles or keys. Min assist toileting w/ bidet seat. Workstation trial: standard mouse and keyboard not feasible. With voice-recognition software, large trackball and foot switch he dimensioned a simple bracket in 22 min (says it used to take 3). Needs these for any return to work, plus raised monitor and a break every half hour. Resting splints at night, alternate sides.
      Goals 03/27: pullover shirt w/ setup; CPAP mask w/ magnetic clips; open front door w/ lever and keypad.

      PHYSIATRY // 03/11/26 // Anselm Rourke MD
      6 wks postop. Slipped on untreated ice in the lot at Mallets Crossing Plaza, struck forehead, neck hyperextended on a narrow canal he never knew he had. No neck symptoms before. Walks 500 ft no device, supervision on stairs because he cannot grip the rail. Burning in hands 4/10. MAS 1+ finger and elbow flexors. Hoffmann present bilat. Incision healed. Continent. BP 124/76. Surgeon saw him yesterday, collar stays the full 12 wks. Hand recovery comes last and may continue 12 to 18 months; some permanent loss of dexterity is likely. Off work through 05/03, then 4 hrs a day from home with equipment. Refer to outpatient spinal cord clinic, Dr Marisol Quint. Continue enoxaparin for DVT prophylaxis. Correction, that was stopped.

      [Mehmedovic 45-1190]
      MAR-12-2026 10:07 From:WINOOSKI FALLS REHAB 8025550113 Page:3/3

      CARE MANAGER // 03/11/26 // Bethany Cyr RN
      Maple Mutual will not extend past 03/16 since he "walks independently." He can walk to the bathroom and then cannot undo his trousers. Expedited appeal asking for 03/27, Dr Rourke to sign.
      Employer is supportive. Office manager Lucille sent ADA accommodation questionnaire, wants limitations and equipment list.
      Long term disability, Granite Harbor Life, initial physician statement due 03/31.
      Atty Naomi Prewitt represents him against the plaza's snow contractor, asks for prognosis and whether the stenosis alone would have disabled him.
      Lakeside Helpers can do AM and bedtime visits, need personal care plan incl. two person collar change.
      Bayside Pharmacy to use easy open caps. Snowbelt Respiratory needs Rx for new headgear.

      PHONE // 03/12/26 // Unit clerk, Doug
      Daughter Amra, calling between classes. Uncle Edin thinks the collar could come off for the Bajram dinner and photos on the 20th, she wants it in writing that it cannot. Also asks if fasting the last week is out with the pills three times a day, he keeps bringing it up. And he chipped a front tooth in the fall, can Dr Beaudry fix it now or does tipping the chair back have to wait. Told her nurse will reply by portal.

      NURSING // 03/12/26 // H. Gurung RN
      Slept 7 hrs on CPAP. Bowel program effective. Skin under co1lar intact. Spasms on waking, eased w/ stretch. Participated in fire drill. No new concerns, continue plan of care.

      [Mehmedovic 45-1190] // transmission complete
  - id: d-15
    split: dev
    setting: skilled nursing stay before return to assisted living
    age: 91
    sex: female
    ordinary:
      - The patient has recurrent C. difficile infection.
      - The patient is taking a tapering course of oral vancomycin.
      - The patient must not be given clindamycin.
      - The patient has a pacemaker.
      - The patient needs standby help in the shower.
      - The patient wears hearing aids.
    text: |
      12/12/25  09:34AM  PECAN BOTTOM HEALTHCARE  9185550122  p.01
      Cimarron Trace Senior Living, Tahlequah, Okla.
      RETURN-TO-RESIDENCE PACKET / INTER-FACILITY INFECTION CONTROL TRANSFER FORM

      Last name: MAYFIELD   First: Wilma Jean   Sex: F   Age: 91   Born: 03-27-1934
      Med rec: PB-3308   Room: 17 (private)   Skilled admit: 11-21-25   Planned out: 12-19-25
      Usual home: Redbud House Assisted Living, apt 6, director Connie Sixkiller
      Insurer: Sooner Plains Medicare Complete   Doctor: Hamid Rastegar
      Proxy: granddaughter Shelby Crowe 918-555-0154, portal active. Son Doyle, 70, Fort Smith.
      Advance directive on chart [X]   DNR [X]

      Allergies / do not give: CLINDAMYCIN (brought on C. diff). Nitrofurantoin (rash).
      Isolation now?  [ ] Yes  [X] No, contact precautions ended 12-01
      Devices:  [X] Pacemaker  [ ] Catheter  [ ] IV  [X] Hearing aids, both  [X] Upper plate
      Continent:  [X] Bladder  [X] Bowel, again

      Dx
      A04.71 Enterocolitis due to C. difficile, recurrent (third episode)
      N17.9 Acute kidney injury, resolved
      E87.6 Hypokalemia, resolved
      I49.5 Sick sinus syndrome
      Z95.0 Dual chamber pacemaker, 2016
      H91.13 Presbycusis
      R53.81 Debility

      Meds
      Vancomycin 125 mg BY MOUTH, taper:
         4 times daily 11-17 thru 11-30, done
         twice daily 12-01 thru 12-07, done
         once daily 12-08 thru 12-14
         every other day 12-15 thru 01-10
      Amlodipine 2.5 mg daily
      Vitamin B12 1,000 mcg daily
      Acetaminophen 500 mg q6h as needed
      Zinc oxide paste to buttocks each shift
      No loperamide. Call doctor before ANY antibiotic.
      Quit: omeprazole 11-24 (no reason found for it); triamterene-HCTZ 11-17; potassium 20 mEq 12-02; fidaxomicin 200 mg BID, finished 10-25

      Lab
      11-17 (hospital) toxin EIA pos, PCR pos, WBC 18.4, Cr 1.9, K 2.9, lactate 1.4. CT colitis, no megacolon.
      11-24 WBC 9.0, Cr 1.2, K 3.6, albumin 2.9
      12-08 WBC 6.3, Cr 0.9, K 4.3, Mg 1.9, albumin 3.2, Hgb 11.5
      Stools per day, weekly avg: 6, 3, 1. Bristol 4 today.
      Wt: Aug 124, admit 111, now 114.

      MAYFIELD PB-3308
      12/12/25  09:35AM  PECAN BOTTOM HEALTHCARE  9185550122  p.02

      11-24-25  Dr. Rastegar
      Tiny, lively lady, ran a bait shop and cafe on the river until 80. Clindamycin in late August for a gum infection. First episode 09-08, vancomycin 10 days. Second 10-16, fidaxomicin. Third put her in Illinois River Memorial 11-17 to 11-21, dry, with kidney injury. Today belly soft, bowel sounds active, mucosa moist, paced at 60. Long taper. She should have a microbiota product at the end of it or we will be doing this again in February. Refer to GI, Dr. Annika Stroud, Tulsa. Swallows capsules fine. No test of cure. No urine cultures for odor alone.

      11-26-25  Night aide, Brandi
      Up to commode x3, made it 2 of the 3. Bed changed, bottom red not open, paste on. Gown and gloves, bleach wipes. Drank 240 broth. Hearing aids in the charger, she cant hear a thing without them so use the white board. Says she is tired of everybody dressed like a banana and wants her dominoes.

      12-01-25  Infection preventionist, Lorna Tiger RN
      Formed stool more than 48 hrs. Precautions lifted, terminal clean w/ sporicidal done, curtain changed. Soap and water for hands, gel does not kill spores. May go to dining room and activities. Line list updated, no other cases on hall. Inservice sign-in sheet is in the break room.

      12-09-25  Therapy dept, Mateo Ybarra PT / J. Kingfisher COTA
      Since admit PT 465 min, OT 390 min. Walks 220 ft w/ her rollator, supervision; dining room at Redbud is 180. Five times sit to stand 24 sec, unable at eval. Toilets herself. Dresses w/ setup. Needs standby help in shower, tires and reaches for the curtain. Barthel 80. Goals 4 of 5 met. Home health PT 2x/wk recommended. Treatment provided in room due to contact isolation.

      MAYFIELD PB-3308
      12/12/25  09:36AM  PECAN BOTTOM HEALTHCARE  9185550122  p.03

      12-10-25  Social services, Patrice Holcomb
      Redbud House will not take her back until they have a physician statement that she is not in isolation and what help she needs. Connie also asked for a negative stool test; explained we do not retest, she wants that from the doctor. Their pharmacy, Four Corners LTC, needs the taper written by calendar date. Sooner Plains turned down the oral microbiota capsules, says only one recurrence is documented; September result was at an outside lab, obtained today. Must be approved in time to start 2 to 4 days after last vanco. Pacemaker remote check 12-03 showed about 5 months of battery, Dr. Villareal's office wants to schedule generator change and should hear about all this, as they give an antibiotic. Dentist Dr. Coody has a lower tooth to recheck in January, same concern. Hills & Hollows Transit needs rider form for Tulsa.

      12-11-25  Family call, Ines Wofford LPN
      Shelby wants to bring Granny to her house Christmas Day. There will be a 4 month old there and she asks is it catching, which bathroom, what to clean with. Then son Doyle called seperately asking why she is still on an antibiotic if antibiotics caused it, and would buttermilk do as well. Went over it best I could, both would like something from Dr. R. Resident ate 90%, one formed BM, afebrile, won 75 cents at dominoes.

      Care plan at discharge
      Goal: no recurrence through 03-2026. Report 3 or more loose stools in 24 hrs same day.
      Goal: 1,500 mL fluids daily, weight 118 by February. Weigh weekly.
      Send with resident: charger, plate, quilt, pacemaker bedside monitor, remaining capsu1es.

      MAYFIELD PB-3308   Form completed by L. Tiger RN   3 pages sent
