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
scene-7 = The Americans counterattack up Breed's Hill, against the British in the redoubt.
scene-8 = The British re-form at the shore, between another attack and their boats.
scene-9 = Fresh British troops land and join one more attack on the redoubt from three sides.
scene-10 = The British march to their boats, and the Americans still hold the redoubt.
scene-shore = The Americans come down from the redoubt and attack the British at the shore.

## What each ending's map shows, as scene-<American honour>-<British honour>.

scene-none-strategic = The King's colours fly over the redoubt among unbroken British ranks, and the militia are back on the mainland.
scene-minor_moral-strategic = The British hold the redoubt, above the dead of one failed assault, and the militia march off towards the Neck.
scene-moral-strategic = The British hold the redoubt, above the dead of two failed assaults. The Americans march away with their colours flying.
scene-major_moral-strategic = A handful of redcoats hold the redoubt, on a hill covered with their dead. The Americans cheer from the Neck.
scene-none-total = British columns pour across the Neck and chase the militia down the Cambridge road.
scene-minor_moral-total = The British have crossed the Neck, and the militia scatter from their burning camps.
scene-moral-total = The British leave the dead of two assaults behind and cross the Neck. The American army melts away before them.
scene-major_moral-total = The dead of three assaults lie before the redoubt. Its last defenders surrender at the Neck, their colours on the ground.
scene-total-strategic = The American flag flies over the redoubt again, and the last redcoats run for the boats.
scene-strategic-none = The militia cheer in the redoubt under their own flag, while the British who are left row back to Boston.
scene-total-none = The militia have trapped the British at the water's edge, where they surrender beside their overturned boats.
scene-empty = A plan of the Charlestown peninsula, with no troops on it.
