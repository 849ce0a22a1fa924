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

## What each ending's picture shows, as scene-<American honour>-<British honour>.

scene-none-strategic = In full sunshine an officer plants the King's colours on the redoubt, while his men cheer and the militia run in the distance.
scene-minor_moral-strategic = A lone farmer stands his ground with a smoking musket, as British grenadiers come over a stone wall.
scene-moral-strategic = Howe sits on a drum among his fallen men while Charlestown burns. The redoubt is his, but the Americans march away with their flag flying.
scene-major_moral-strategic = By moonlight a militiaman holding the pine-tree flag looks back at a slope covered with fallen redcoats. Two are left on the redoubt, under tattered colours.
scene-none-total = A British officer on a rearing white horse leads the chase, and the militia flee down the Cambridge road.
scene-minor_moral-total = Seen from inside an abandoned tent, redcoats charge through the burning American camp.
scene-moral-total = Howe points the way with his sword and a drummer beats the advance, as a red column winds across the Neck into the sunset.
scene-major_moral-total = In a shaft of light the last defender kneels by his torn flag, surrounded by grenadiers. A British officer takes off his hat to him.
scene-total-strategic = Against the setting sun, militiamen raise the pine-tree flag on the redoubt again, and the last redcoats run for the boats.
scene-strategic-none = Militiamen cheer in the redoubt beside their flag and a cannon, while the British row back towards Boston's steeples.
scene-total-none = The militia charge down to the shore, where redcoats stand in the waves with their hands up beside a sinking boat.
scene-resigned = A white flag, a drum and a sword laid on the grass, midway between the two armies.
