#include "economy/lifetime_statistics.h"

#include "economy/inventory.h"

namespace assay {

void LifetimeStatistics::operator()(const InventoryAdded& event)
{
    gained[event.material] = std::min(gained[event.material] + event.amount, Inventory::capacity);
}

void LifetimeStatistics::transfer(const Archive& archive, const EconomyContent& content)
{
    archive["gained"].counts(gained, content.materials);
    archive["cells_dug"].whole(cellsDug);
    archive["crafts"].whole(crafts);
    archive["trades"].whole(trades);
    archive["discoveries"].whole(discoveries);
    archive["deaths"].whole(deaths);
}

} // namespace assay
