### Where a weight and its sheet's unit disagree. Each follows the name of an item.

weight-pounds = Basic Lift suggests a metric sheet, but { $written } is this weapon's usual weight in pounds, and is taken so
