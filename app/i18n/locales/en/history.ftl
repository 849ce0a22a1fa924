## The note of each phase: what happened in 1775, whatever happens in the game.

note-1 = At dawn on 17 June 1775, warships and then the battery on Copp's Hill opened fire on the new redoubt. The cannonade frightened the militia but killed few, and the digging went on.
note-2 = In mid-afternoon the light infantry advanced along the Mystic beach, the grenadiers on the rail fence and Pigot on the redoubt. The Americans held their fire until the range was short, and threw them all back.
note-3 = The British re-formed and came on again, stepping over their own dead. The fire from the rail fence and the redoubt broke them a second time; some companies had only a handful of men left.
note-4 = Reinforced and formed in columns, the British went for the redoubt with the bayonet. The defenders' powder ran out, Prescott ordered a retreat, and Joseph Warren was killed.
note-5 = The men from the rail fence covered the retreat, and most of the Americans escaped across the Neck. The exhausted British dug in on Bunker Hill, with 1,054 men killed or wounded.
note-6 = This never happened. The British drove the Americans off the peninsula but went no farther than the Neck, and the road to Cambridge was left untried.
note-7 = This never happened. Prescott offered to retake the hill that evening if he were given the men, but General Ward would not risk it.
note-8 = This never happened. The third assault took the redoubt, so Howe never had to choose between a fourth attempt and the boats.
note-9 = This never happened: there was no fourth assault. Three had cost Howe about two in five of his men, and the defenders nearly all their powder.
note-10 = This never happened. The Americans lost the hill, and the British held it until they left Boston in March 1776.

## The endings, as ending-<American honour>-<British honour>.
## A story must hold for every path through the phases that gives its ending.
## Both players read the same title, so it tells what happened and judges nobody.

ending-none-strategic = The Hill Falls Early
ending-none-strategic-how = The British take the hill by bombardment, or in the first attack, with no rout.
ending-none-strategic-story = The militia gave up the redoubt before they had thrown back a single assault. By nightfall the King's colours stood on Breed's Hill, and the rebels were back on the mainland with little to show for a night's digging.
ending-none-strategic-history = In 1775 the militia sat out the bombardment and broke two assaults before they lost the hill.

ending-minor_moral-strategic = The Second Attack Prevails
ending-minor_moral-strategic-how = The British take the hill in the second attack, with no rout.
ending-minor_moral-strategic-story = The first assault withered in front of the American line, and the farmers saw redcoats run. The second went over the walls. The rebel army lived to fight again, but the British kept the hill, at a price they could bear.
ending-minor_moral-strategic-history = In 1775 the second assault failed too, and the British needed a third.

ending-moral-strategic = A Hill Too Dearly Bought
ending-moral-strategic-how = The British take the hill in the third attack, with no rout.
ending-moral-strategic-story = Twice the British climbed the slope, and twice they came back down it. The third assault carried the redoubt, and when the firing stopped the hill was theirs, strewn with their own dead. The Americans went away knowing that they could face regulars.
ending-moral-strategic-history = This is the result of 1775, a draw in this game: the British won the ground, at a cost of 1,054 casualties to about 450.

ending-major_moral-strategic = The Hill Falls Too Late
ending-major_moral-strategic-how = The British need an extra attack to take the hill, with no rout.
ending-major_moral-strategic-story = Three assaults failed, and still Howe would not give up. His men took the redoubt at last and kept it, but too few were left standing to call it a triumph. The rebels lost a hill and wrecked an army.
ending-major_moral-strategic-history = In 1775 the powder ran out during the third assault; these defenders held on longer than the real ones could.

ending-none-total = The Rebellion Routed
ending-none-total-how = The British take the hill in the first attack, then rout the Americans.
ending-none-total-story = The first assault swept over the redoubt, and the redcoats did not stop there. They chased the militia across the Neck and down the Cambridge road until no army was left to chase. The siege of Boston ended in an afternoon.
ending-none-total-history = In 1775 the first assault was a bloody failure, and the siege went on for nine more months.

ending-minor_moral-total = The Militia Cheered Too Soon
ending-minor_moral-total-how = The British take the hill in the second attack, then rout the Americans.
ending-minor_moral-total-story = The militia cheered when the first assault fell back, but they cheered too soon. The second broke their line, and the pursuit rolled over the Neck and scattered the camps beyond. One good volley was all that the rebels had to remember.
ending-minor_moral-total-history = In 1775 it took the British three assaults to win the hill, and they stopped at the Neck.

ending-moral-total = No Halt at the Neck
ending-moral-total-how = The British take the hill in the third attack, then rout the Americans.
ending-moral-total-story = Two assaults were shot to pieces before the third took the redoubt. Then Howe asked one more effort of his battered men, and they gave it. The retreat became a rout, and the army that had fought so well melted away on the Cambridge road.
ending-moral-total-history = This was the battle of 1775 until the redoubt fell, but the real British were too spent to go beyond the Neck.

ending-major_moral-total = The Long Defence Breaks
ending-major_moral-total-how = The British take the hill in an extra attack, then rout the Americans.
ending-major_moral-total-story = The Americans threw back three assaults, and the British still came on. When the redoubt fell at last, its defenders had no strength left for the retreat, and the pursuit destroyed their army. Their stand would be remembered, but the siege was broken.
ending-major_moral-total-history = In 1775 the Americans stopped only two assaults, yet their army got away and kept Boston under siege.

ending-total-strategic = The Hill Retaken
ending-total-strategic-how = The British take the hill, but the Americans counterattack and rout them.
ending-total-strategic-story = The British stormed the redoubt and thought the day was won. But the militia rallied, turned and came back up the slope at troops still out of breath. By dusk the hill was American again, and the last redcoats were running for the boats.
ending-total-strategic-history = In 1775 Prescott asked for men to retake the hill, and was refused.

ending-strategic-none = The Redoubt Holds
ending-strategic-none-how = The Americans hold every attack, and there is no rout.
ending-strategic-none-story = Assault after assault broke on the American line, until Howe would order no more. He got the remains of his force back to Boston, beaten but not destroyed. The rebels kept the hill, and with it a place for cannon above the town.
ending-strategic-none-history = In 1775 the hill fell, and the Americans did not get their guns above Boston until March 1776, on Dorchester Heights.

ending-total-none = Redcoats Driven to the Sea
ending-total-none-how = The Americans hold every attack, then rout the British at the shore.
ending-total-none-story = No assault ever took the redoubt. When the British turned for their boats, the militia poured over the walls after them and caught them at the water's edge. Boston watched from its rooftops as Howe's force ceased to exist.
ending-total-none-history = Nothing like it happened in 1775: the Americans, short of powder and bayonets, never attacked, and lost the hill.

## The rules page: why the battle was fought, how it went, what it meant.

history-1 = After the fighting at Lexington and Concord in April 1775, thousands of New England militiamen shut General Gage's army inside Boston. Guns on the heights of Charlestown or Dorchester could command the town, and Gage planned to begin seizing them on 18 June. The Americans found out. On the night of the 16th, Colonel Prescott led about 1,200 men out to fortify Bunker Hill.
history-2 = They dug on Breed's Hill instead, lower and closer to Boston. The next afternoon, while Charlestown burned, General Howe sent more than 2,000 regulars against the redoubt and the rail fence on its flank. Two assaults collapsed under musket fire at close range. During the third the defenders' powder gave out, and they fled across the Neck, the strip that joined the peninsula to the mainland.
history-3 = The British had the hill, at a cost of 1,054 killed and wounded; the Americans lost about 450. Gage told London that his army could not afford such losses, and the colonists learned that farmers could stand against regulars. The siege went on. In March 1776 Washington put cannon on Dorchester Heights, and the British sailed away from Boston.
