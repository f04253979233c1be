#include "combat/builtin_behaviours.h"

#include <stdexcept>

namespace assay {

const BehaviourCatalogue& builtinBehaviours()
{
    static const BehaviourCatalogue catalogue = [] {
        BehaviourCatalogue all;
        for (const auto part : {shotBehaviours, enemyBehaviours, effectBehaviours}) {
            for (Behaviour& behaviour : part()) {
                if (const Result<> added = all.add(std::move(behaviour)); !added)
                    throw std::logic_error(added.error());
            }
        }
        return all;
    }();
    return catalogue;
}

} // namespace assay
