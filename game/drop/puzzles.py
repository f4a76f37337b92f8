"""Written by `python3 -m tools.puzzles drop`. A released puzzle must never change."""

# ruff: noqa: E501
LINES = """\
{"id":"drop-basics-1","pack":"drop-basics","grade":1,"game":"drop","board":["J....L....","JJJLLL...."],"queue":"I","goal":{"lines":1},"guide":"Fill a row to clear it. Press {right} 3 times, then {hard}."}
{"id":"drop-basics-2","pack":"drop-basics","grade":1,"game":"drop","board":["..L...JOO.","OOL...JOOL","OOLL.JJLLL"],"queue":"T","goal":{"lines":2},"guide":"Rotate the piece to fit the gap. Press {cw} twice, then {hard}."}
{"id":"drop-basics-3","pack":"drop-basics","grade":1,"game":"drop","board":["LLLJJJ..OO","LIIIIJ..OO"],"queue":"SO","goal":{"empty":true},"guide":"This piece does not fit. Press {hold} to swap it, and play the next one."}
{"id":"drop-basics-4","pack":"drop-basics","grade":1,"game":"drop","board":["LLLOOJJJI.","LSSOOZZJI.","SSTTTJZZI.","LLLTSJJJI."],"queue":"I","goal":{"lines":4},"guide":"Four lines at once are a Quad. Rotate the long piece and drop it in the gap."}
{"id":"drop-basics-5","pack":"drop-basics","grade":1,"game":"drop","board":["JJ........","J......LOO","J....LLLOO"],"queue":"I","goal":{"lines":1},"guide":"Tuck it under the roof: {soft} until it lands, {left} twice, then {hard}."}
{"id":"drop-basics-6","pack":"drop-basics","grade":1,"game":"drop","board":["..SS....L.","JSS...LLLT","JJJZ.IIIIT","######.###"],"queue":"T","goal":{"spin":2},"guide":"Do a T-spin: {cw}, {soft} until it lands, {cw} again, then {hard}."}
{"id":"drop-tucks-1","pack":"drop-tucks","grade":1,"game":"drop","board":["......LLS.",".......LSS","OO.....LTS","OOIIII.TTT"],"queue":"S","goal":{"lines":1}}
{"id":"drop-tucks-2","pack":"drop-tucks","grade":1,"game":"drop","board":[".......TTT","IIII....TJ","OOZZ...L.J","OO.ZZLLLJJ"],"queue":"LS","goal":{"lines":1}}
{"id":"drop-tucks-3","pack":"drop-tucks","grade":3,"game":"drop","board":["T.........","TT......LL","TJJ......L","IJ....JOOL","IJSOOLLLZ."],"queue":"LZ","goal":{"lines":1}}
{"id":"drop-tucks-4","pack":"drop-tucks","grade":3,"game":"drop","board":["I.........","I....SS...","IJJJSS....","SSLLL.T.OO"],"queue":"LJ","goal":{"lines":1}}
{"id":"drop-tucks-5","pack":"drop-tucks","grade":3,"game":"drop","board":["I.........","I...TTTSSZ","I....TSSZZ","I.JJJ.TSZI"],"queue":"TJ","goal":{"lines":2}}
{"id":"drop-tucks-6","pack":"drop-tucks","grade":3,"game":"drop","board":["....LL....",".....LIIII",".S.TOOLLLJ","IIIIOOL.JJ"],"queue":"TO","goal":{"lines":1}}
{"id":"drop-tucks-7","pack":"drop-tucks","grade":3,"game":"drop","board":["ZZ........","TZZ.......","TTSSIIII..","TSSZJJJ...","OOZ..TJL.."],"queue":"TIJ","goal":{"lines":3}}
{"id":"drop-tucks-8","pack":"drop-tucks","grade":4,"game":"drop","board":["ZZ........","IZZ.....LL","ILLL.....L","IL.SSOOJ.L"],"queue":"OLT","goal":{"lines":2}}
{"id":"drop-tucks-9","pack":"drop-tucks","grade":4,"game":"drop","board":["...LL...TI","....LOOTTI",".SLJTJJJOO","LLLTTT.JOO"],"queue":"LJO","goal":{"lines":2}}
{"id":"drop-tucks-10","pack":"drop-tucks","grade":5,"game":"drop","board":["........JJ","LLL.....JI","LJ......JI",".J..SIIIII"],"queue":"STZ","goal":{"lines":2}}
{"id":"drop-tucks-11","pack":"drop-tucks","grade":5,"game":"drop","board":["I.........","I.........","I......LLI","IZOO....LI","ZZOO.ZZ.LI"],"queue":"ZIO","goal":{"lines":2}}
{"id":"drop-tucks-12","pack":"drop-tucks","grade":5,"game":"drop","board":["....OOZZ.J","....OOTZZJ",".....TTTJJ"],"queue":"LJT","goal":{"lines":2}}
{"id":"drop-digging-1","pack":"drop-digging","grade":1,"game":"drop","board":[".......I..",".......IJJ",".......IJ.","######.###","#.########"],"queue":"TL","goal":{"lines":2}}
{"id":"drop-digging-2","pack":"drop-digging","grade":3,"game":"drop","board":["OOLLL.....","########.#","######.###","#########.","#######.##","#.########","########.#"],"queue":"TZ","goal":{"lines":3}}
{"id":"drop-digging-3","pack":"drop-digging","grade":3,"game":"drop","board":["....I.....",".Z..I.....","ZZ..I..T..","##.#######","#########.","###.######","##.#######"],"queue":"TJ","goal":{"lines":2}}
{"id":"drop-digging-4","pack":"drop-digging","grade":4,"game":"drop","board":["ZZ.IIII...","#########.","########.#"],"queue":"TSI","goal":{"lines":3}}
{"id":"drop-digging-5","pack":"drop-digging","grade":4,"game":"drop","board":[".........I",".......S.I",".......SSI",".#########","##.#######","#####.####"],"queue":"STL","goal":{"lines":3}}
{"id":"drop-digging-6","pack":"drop-digging","grade":4,"game":"drop","board":["I.........","IOO..S....","IOO..SS...","#######.##","####.#####"],"queue":"SIT","goal":{"lines":3}}
{"id":"drop-digging-7","pack":"drop-digging","grade":5,"game":"drop","board":["........LL","S.......LL","SS.TTTOOLL","######.###","####.#####","##.#######","######.###",".#########"],"queue":"TSZ","goal":{"lines":4}}
{"id":"drop-digging-8","pack":"drop-digging","grade":5,"game":"drop","board":["..IL......","OOIL..SS..","########.#","#.########"],"queue":"LTZ","goal":{"lines":3}}
{"id":"drop-digging-9","pack":"drop-digging","grade":5,"game":"drop","board":["I.........","I.........","I.JJJ.....","#####.####","#########.","########.#"],"queue":"ZLI","goal":{"lines":3}}
{"id":"drop-digging-10","pack":"drop-digging","grade":6,"game":"drop","board":["L.........","L.OO.....T","########.#","#####.####","#.########"],"queue":"OSIJ","goal":{"lines":4}}
{"id":"drop-digging-11","pack":"drop-digging","grade":6,"game":"drop","board":["........Z.","I..T...ZZJ","#####.####","#######.##","#########."],"queue":"LZTS","goal":{"lines":4}}
{"id":"drop-digging-12","pack":"drop-digging","grade":8,"game":"drop","board":[".......I..",".......I..","....SSZI.T","#.########","########.#","##.#######"],"queue":"ZITS","goal":{"lines":4}}
{"id":"drop-combos-1","pack":"drop-combos","grade":1,"game":"drop","board":["...J......","LLLJJJ....","LSSZOOI...","SSZZOOI...","ILZTOOI...","ILTTOOI...","ILLTJJJ...","ISSTZZJ...","SSTTTZZ...","########.#","##.#######"],"queue":"TI","goal":{"lines":3}}
{"id":"drop-combos-2","pack":"drop-combos","grade":2,"game":"drop","board":[".......ZS.","......ZZSS","......ZOOS",".......OOL","....TTTLLL","....STIJJJ","....SSIZZJ","I...TSISZZ","I...TTISSJ","I...TLOOSJ","I..LLLOOJJ"],"queue":"ILO","goal":{"lines":4}}
{"id":"drop-combos-3","pack":"drop-combos","grade":3,"game":"drop","board":[".......LLL","S......LLL","SSI....JJL",".SI....JSL","OOI...TJSS","OOI...TTSS","JJJ...TZSS","OOJ...ZZTS","OOL...ZTTT","LLL...IIII"],"queue":"TLJ","goal":{"lines":4}}
{"id":"drop-combos-4","pack":"drop-combos","grade":4,"game":"drop","board":[".ZZ.......","JJZZTI....","JLLTTI....","JZLITI....","ZZLISI....","ZLLISS....","OOLITS....","OOLTTT....","########.#","#######.##"],"queue":"JLI","goal":{"lines":4}}
{"id":"drop-combos-5","pack":"drop-combos","grade":4,"game":"drop","board":["J.........","JJJ.......","LLLSSOO...","LZSSTOO...","ZZOOTTI...","ZTOOTZI...","TTTLZZI..I","JJJLZSI..I","OOJLLSS..I","OOIIIIS..I"],"queue":"OTSJ","goal":{"lines":6}}
{"id":"drop-combos-6","pack":"drop-combos","grade":4,"game":"drop","board":[".....S....","...J.SS.OO","...JJJS.OO","..ZZIIIIOO","..TZZSSJOO","..TTSSLJJJ","..TSLLLOOJ","..TSSZZOOJ","..TTSLZZJJ","..TLLLIIII"],"queue":"TZOJ","goal":{"lines":7}}
{"id":"drop-combos-7","pack":"drop-combos","grade":4,"game":"drop","board":["JJ........","JJ...LLLSS","JJ...LSSST","JJ..OOSSTT","OO..OOZSTT","OO..IZZTTT","LL..IZZJJJ","LL..IZZSSJ","LL..IZSSOO","LL..IIIIOO"],"queue":"OJTS","goal":{"lines":7}}
{"id":"drop-combos-8","pack":"drop-combos","grade":5,"game":"drop","board":[".T........","TTT.......","JJJI..OOL.","ZZJI..OOL.","TZZI..OOLL","TTSI..OOLJ","TZSS..LLLJ","ZZSS..OOJJ","ZZSS..OOLJ","ZZTS..LLLJ"],"queue":"JOZI","goal":{"lines":6}}
{"id":"drop-combos-9","pack":"drop-combos","grade":5,"game":"drop","board":["....T.....",".ZOOTT..LL","ZZOOTI..LL","ZSJJJI..LL","TSSSJI..LL","TTSSSI..OO","TZOOSI..OO","ZZOOLI..JJ","ZTLLLI..JJ","TTTZZI..JJ","IIIIZZ..JJ"],"queue":"ZTOJ","goal":{"lines":8}}
{"id":"drop-combos-10","pack":"drop-combos","grade":5,"game":"drop","board":["OO..LL....","OO.SSL....","ZZSSTLT...","IZZTTTTT..","IOOLLLTI..","IOOLJJJI..","ITIIIIJI..","TTTSSZZI..","OOSSLJZZ..","OOLLLJJJ.."],"queue":"OTJS","goal":{"lines":7}}
{"id":"drop-combos-11","pack":"drop-combos","grade":6,"game":"drop","board":["....S.....","...ZSSIIII","..ZZTSLLLL","..ZTTTLLOO","..JJZZLLOO","..JOOZZSST","..JOOTSSTT","..IITTTZZT","..IIJJSSZZ","..IIJSSLOO","..IIJLLLOO"],"queue":"ZLOJS","goal":{"lines":9}}
{"id":"drop-combos-12","pack":"drop-combos","grade":7,"game":"drop","board":["....Z.SSSS","...ZZSSSS.","...ZJJJJOO","...LLLJJOO","...LITJJOO","...IITTZOO","...IITZZSS","...IITZSSL","...ITTTLLL",".#########"],"queue":"ZIOSJ","goal":{"lines":7}}
{"id":"drop-spin-doubles-1","pack":"drop-spin-doubles","grade":1,"game":"drop","board":["SLL......I","SSL.....II","JSLZZ...II","JJJZZZ..II","OOZZT...IL","OOZTTT.LLL","#####.####",".#########"],"queue":"T","goal":{"spin":2}}
{"id":"drop-spin-doubles-2","pack":"drop-spin-doubles","grade":2,"game":"drop","board":[".......TLL","ZZ....TTLL","SZZ.TZZTLL"],"queue":"TS","goal":{"spin":2}}
{"id":"drop-spin-doubles-3","pack":"drop-spin-doubles","grade":3,"game":"drop","board":["..LS......","OOLSS...ZJ","IIIIST.ZJJ","#.########","########.#",".#########"],"queue":"ST","goal":{"spin":2}}
{"id":"drop-spin-doubles-4","pack":"drop-spin-doubles","grade":3,"game":"drop","board":[".........I","....LL.OOI","L...JL.OOI","L...JLTZZI","LL.JJTTTZZ","#.########","##.#######"],"queue":"TJ","goal":{"spin":2}}
{"id":"drop-spin-doubles-5","pack":"drop-spin-doubles","grade":4,"game":"drop","board":["........OO","JJJ.IIIIOO","ZZJTZZ.OOJ"],"queue":"LST","goal":{"spin":2}}
{"id":"drop-spin-doubles-6","pack":"drop-spin-doubles","grade":4,"game":"drop","board":[".........T","OO....OOTT","OO....OOTT","LLL.L.SSTT","LZZIIII.TJ"],"queue":"ITS","goal":{"spin":2}}
{"id":"drop-spin-doubles-7","pack":"drop-spin-doubles","grade":4,"game":"drop","board":[".......OOJ","....LLLOOJ","....LJJJJJ","....SZZJOO","...TSSZZOO","..TTTSIIII","#.########"],"queue":"TLZ","goal":{"spin":2}}
{"id":"drop-spin-doubles-8","pack":"drop-spin-doubles","grade":4,"game":"drop","board":["OO.......I","OO...T...I","JJJ.TTTZZI"],"queue":"SLT","goal":{"spin":2}}
{"id":"drop-spin-doubles-9","pack":"drop-spin-doubles","grade":5,"game":"drop","board":["S...ZOO..T","SS.ZZOO.TT",".SJZIIIITT"],"queue":"TZS","goal":{"spin":2}}
{"id":"drop-spin-doubles-10","pack":"drop-spin-doubles","grade":5,"game":"drop","board":["........T.",".......TTI","I......STI","I......SSI","I....JOOSI","IT...JOOOO","TT..JJZZOO","JT...SSZZL","JJJ.SS.LLL","###.######","######.###"],"queue":"LTZ","goal":{"spin":2}}
{"id":"drop-spin-doubles-11","pack":"drop-spin-doubles","grade":5,"game":"drop","board":["........L.","II...JLLLT","II...JJJTT","II...JJJST","II..TTTJSS","OO...TLZZS","OO..LLL.ZZ","##.#######","#######.##"],"queue":"SJT","goal":{"spin":2}}
{"id":"drop-spin-doubles-12","pack":"drop-spin-doubles","grade":5,"game":"drop","board":[".........T","......ITTT","....SSITTT","...SSLITZJ","...OOLIZZJ","...OOLLZJJ"],"queue":"TJZ","goal":{"spin":2}}
{"id":"drop-spin-doubles-13","pack":"drop-spin-doubles","grade":6,"game":"drop","board":[".T......LI","TT....LLLI","JT...SSOOI","JJJ.SS.OOI"],"queue":"JTS","goal":{"spin":2}}
{"id":"drop-spin-doubles-14","pack":"drop-spin-doubles","grade":7,"game":"drop","board":["I....ZJJOO","IZZ.ZZJSOO","ILOOTTT.SJ"],"queue":"TIO","goal":{"spin":2}}
{"id":"drop-spin-singles-1","pack":"drop-spin-singles","grade":1,"game":"drop","board":[".......JJJ","LOOZZ...SJ","LOO.ZZ.TSS"],"queue":"T","goal":{"spin":1}}
{"id":"drop-spin-singles-2","pack":"drop-spin-singles","grade":2,"game":"drop","board":["IIIIL.....","JJOOL.....","OOTZZ.JT.I"],"queue":"TS","goal":{"spin":1}}
{"id":"drop-spin-singles-3","pack":"drop-spin-singles","grade":3,"game":"drop","board":["OO.......Z","OOL.IIIIZZ","JJSSSS.JTT","TZZLOOJ.SS"],"queue":"OT","goal":{"spin":1}}
{"id":"drop-spin-singles-4","pack":"drop-spin-singles","grade":3,"game":"drop","board":[".....L....","....ZL.OO.","JJ.ZZLLOOI","J.TZSLL.ZI"],"queue":"LT","goal":{"spin":1}}
{"id":"drop-spin-singles-5","pack":"drop-spin-singles","grade":4,"game":"drop","board":["LLL..T....","TTTZZSSJ.L","IIIISSJJ.L"],"queue":"TL","goal":{"spin":1}}
{"id":"drop-spin-singles-6","pack":"drop-spin-singles","grade":4,"game":"drop","board":[".........I","......T..I","LZ.OOJJJLI","ZZSST..JLL"],"queue":"TI","goal":{"spin":1}}
{"id":"drop-spin-singles-7","pack":"drop-spin-singles","grade":4,"game":"drop","board":["........OO","TZZ...SSOO","TTZZ.SSJJJ","TIIIIZZ..J"],"queue":"ZT","goal":{"spin":1}}
{"id":"drop-spin-singles-8","pack":"drop-spin-singles","grade":5,"game":"drop","board":[".......LLL","OO.....LSS","OOIIII.SS.","#####.####","########.#","######.###"],"queue":"TIJ","goal":{"spin":1}}
{"id":"drop-spin-singles-9","pack":"drop-spin-singles","grade":5,"game":"drop","board":["....Z.....","...ZZOOJJJ","S..ZTOOLLJ"],"queue":"ZTL","goal":{"spin":1}}
{"id":"drop-spin-singles-10","pack":"drop-spin-singles","grade":6,"game":"drop","board":["STTT....OO","TTLLLOOSS.","TTIIIILLL."],"queue":"STJ","goal":{"spin":1}}
{"id":"drop-spin-singles-11","pack":"drop-spin-singles","grade":6,"game":"drop","board":[".ZOO......","ZZOOZZ...L","..SSLLJJJI"],"queue":"TLJ","goal":{"spin":1}}
{"id":"drop-spin-singles-12","pack":"drop-spin-singles","grade":7,"game":"drop","board":["IIIILL.J..","JIIIIL.J..","TZZ.TLOO.L"],"queue":"LTO","goal":{"spin":1}}
{"id":"drop-spin-triples-1","pack":"drop-spin-triples","grade":1,"game":"drop","board":[".....S....",".....SS...","I...OOS...","I...OO....","IJJJOO.TTT","ISSJOO..TL","SSIIII.LLL"],"queue":"T","goal":{"spin":3}}
{"id":"drop-spin-triples-2","pack":"drop-spin-triples","grade":2,"game":"drop","board":["........JI","....Z...JI","...ZZ..JJI","..SZ...ZZI","J.SS.TTTZZ","JJJS..TLOO","IIII.LLLOO","#########."],"queue":"TS","goal":{"spin":3}}
{"id":"drop-spin-triples-3","pack":"drop-spin-triples","grade":3,"game":"drop","board":["OO.......T","OO......TT","JJJ....ZZT","ZZJ....JZZ","SZZ....JOO","SSL...JJOO","TSL...IIII","TTLL...JJJ","TZIIII.OOJ","ZZSST..OOL","ZSSTTT.LLL"],"queue":"IT","goal":{"spin":3}}
{"id":"drop-spin-triples-4","pack":"drop-spin-triples","grade":3,"game":"drop","board":[".......Z..","......ZZ..","L.....ZJJJ","L.....OOSJ","LL....OOSS","I...TTTJJS","I.TTTTZJOO","I..TLZZJOO","I.LLLZIIII","#.########","######.###"],"queue":"TO","goal":{"spin":3}}
{"id":"drop-spin-triples-5","pack":"drop-spin-triples","grade":3,"game":"drop","board":[".Z........","ZZ...JJJ..","Z...LLLJS.","I.ZZLTTTSS","I..ZZTTOOS","I.SSTTTOOL","ISS.JJJLLL","####.#####"],"queue":"TZ","goal":{"spin":3}}
{"id":"drop-spin-triples-6","pack":"drop-spin-triples","grade":4,"game":"drop","board":["T........J","TTSSL....J","TSSZL...JJ","OOZZLL...I","OOZLIIII.I","JLLLSST..I","JJJSSTTT.I"],"queue":"TL","goal":{"spin":3}}
{"id":"drop-spin-triples-7","pack":"drop-spin-triples","grade":4,"game":"drop","board":["TTTT.....I","TTT...S..I","TLL.ZZSSLI","OOL..ZZSLI","OOL.IIIILL","#########.","####.#####"],"queue":"TJ","goal":{"spin":3}}
{"id":"drop-spin-triples-8","pack":"drop-spin-triples","grade":6,"game":"drop","board":["OO.SS.....","OOSS...ZZ.","JJJJ.TTTZZ","JJJJ..TLOO","IIII.LLLOO"],"queue":"ST","goal":{"spin":3}}
{"id":"drop-spin-triples-9","pack":"drop-spin-triples","grade":7,"game":"drop","board":[".....Z.S..","....ZZ.SSJ","I...ZTLLSJ","I.ZZTTLLJJ","I..ZZTLLOO","I.IIIILLOO","######.###"],"queue":"OT","goal":{"spin":3}}
{"id":"drop-spin-triples-10","pack":"drop-spin-triples","grade":7,"game":"drop","board":["....TTT..J",".Z...TTTTJ","ZZSS.OOTJJ","ZSS..OOLOO","IIII.LLLOO"],"queue":"JT","goal":{"spin":3}}
{"id":"drop-spin-triples-11","pack":"drop-spin-triples","grade":10,"game":"drop","board":["S.......OO","SS.....JOO","TS.....JJJ","TT....JJJI","TZ...LLLJI","ZZ...LTTTI","ZZL..OOTTI","ZZL..OOTTT","ZSLL.JJJOO",".SSIIIIJOO","#####.####"],"queue":"ZTL","goal":{"spin":3}}
{"id":"drop-spin-triples-12","pack":"drop-spin-triples","grade":10,"game":"drop","board":["..I....LLL","..ITTT.LSS","OOIJT..SSL","OOIJJJ.LLL"],"queue":"TZO","goal":{"spin":3}}
{"id":"drop-all-clears-1","pack":"drop-all-clears","grade":1,"game":"drop","board":["LLL.....JJ","LTTT..T.JJ"],"queue":"ZJ","goal":{"empty":true}}
{"id":"drop-all-clears-2","pack":"drop-all-clears","grade":2,"game":"drop","board":["J.......OO","JJJ.IIIIOO"],"queue":"ILJ","goal":{"empty":true}}
{"id":"drop-all-clears-3","pack":"drop-all-clears","grade":3,"game":"drop","board":[".......LLL","..TTT.SLJJ",".ZZTZZSSJI",".TZZTZZSJI"],"queue":"ITJ","goal":{"empty":true}}
{"id":"drop-all-clears-4","pack":"drop-all-clears","grade":4,"game":"drop","board":["OO...ZZ...","OOL..JZZS.","LLL..JJJSS","IIII.SSOOS"],"queue":"TJL","goal":{"empty":true}}
{"id":"drop-all-clears-5","pack":"drop-all-clears","grade":4,"game":"drop","board":["I........I","IZZ...LLLI","IJZZT.LSSI"],"queue":"JSI","goal":{"empty":true}}
{"id":"drop-all-clears-6","pack":"drop-all-clears","grade":4,"game":"drop","board":[".....IIIII",".....LLOOI","..SSOOLOOI"],"queue":"OIJT","goal":{"empty":true}}
{"id":"drop-all-clears-7","pack":"drop-all-clears","grade":4,"game":"drop","board":["..OOJ...SS",".TOOJJJSSL"],"queue":"TLIO","goal":{"empty":true}}
{"id":"drop-all-clears-8","pack":"drop-all-clears","grade":5,"game":"drop","board":["TZZLL.....","TTZZL.....","TOOIL.....","JOOISIIII."],"queue":"ISLJ","goal":{"empty":true}}
{"id":"drop-all-clears-9","pack":"drop-all-clears","grade":6,"game":"drop","board":["OO........","OO.LZZ....","JLLLTZZ..."],"queue":"TJSIL","goal":{"empty":true}}
{"id":"drop-all-clears-10","pack":"drop-all-clears","grade":6,"game":"drop","board":["OO........","OOZ....ZZ.","LZZJ...TZZ"],"queue":"JTOL","goal":{"empty":true}}
{"id":"drop-all-clears-11","pack":"drop-all-clears","grade":7,"game":"drop","board":["LOO....Z..","LOO...ZZT."],"queue":"TLJIS","goal":{"empty":true}}
{"id":"drop-all-clears-12","pack":"drop-all-clears","grade":7,"game":"drop","board":["I.........","I.SS......","ISSOO....L"],"queue":"ZLTSO","goal":{"empty":true}}
{"id":"drop-all-clears-13","pack":"drop-all-clears","grade":8,"game":"drop","board":["I.........","IS.......J","ISS...OO.J"],"queue":"OSZJTL","goal":{"empty":true}}
{"id":"drop-all-clears-14","pack":"drop-all-clears","grade":8,"game":"drop","board":["S........Z","SS......ZZ","JS......ZL"],"queue":"LIJSZ","goal":{"empty":true}}
"""
