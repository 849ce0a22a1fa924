## Lettering on the map. Space is tight: look at the map after changing one.

map-neck = The Neck
map-bunker = Bunker Hill
map-breed = Breed’s Hill
map-redoubt = Redoubt
map-breastwork = Breastwork
map-fence = Rail fence
map-moulton = Moulton’s
map-moulton-below = Point
map-town = Charlestown
map-pond = Mill
map-pond-below = Pond
map-mystic = Mystic River
map-charles = Charles River
map-copp = Copp’s Hill
map-boston = Boston
map-north = N
map-title = A Plan of the Action at
map-date = 17 June 1775

## What each phase's map shows, for screen readers.

scene-1 = British warships and the battery on Copp's Hill fire on the redoubt.
scene-2 = The British advance along the beach, on the rail fence and on the redoubt.
scene-3 = The British lines attack the rail fence and the redoubt again while Charlestown burns.
scene-4 = British columns close on the redoubt and the breastwork.
scene-5 = The British hold the redoubt, and the Americans fall back over Bunker Hill.
scene-6 = The British pursue the Americans to the Neck.
scene-7 = The Americans counterattack across Breed's Hill and drive at the British line.
scene-8 = The British re-form at the shore, between another attack and their boats.
scene-9 = Fresh British troops land and join one more attack on the redoubt from three sides.
scene-10 = The British take to their boats, and the American flag flies over the redoubt.
