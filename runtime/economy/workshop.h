#pragma once

#include "economy/inventory.h"

namespace assay {

/// The player's machines: in a crate once they are made, then placed on one of the surface's plots.
class Workshop {
public:
    explicit Workshop(const EconomyContent& content);

    void addCrated(Id<Machine> machine, int count);

    /// Needs one in a crate and a free plot.
    Result<> place(Id<Machine> machine, GameEvents& events);
    /// Puts a placed machine back in its crate, which frees the plot.
    Result<> pack(Id<Machine> machine);

    /// Needs the astrolabe placed, and pays its next cost.
    Result<> activateAstrolabe(Inventory& inventory, GameEvents& events);

    [[nodiscard]] int cratedCount(Id<Machine> machine) const { return m_crated[machine]; }
    [[nodiscard]] int placedCount(Id<Machine> machine) const;
    /// In the order of placing.
    [[nodiscard]] std::span<const Id<Machine>> placed() const { return m_placed; }
    [[nodiscard]] bool hasFreePlot() const { return std::ssize(m_placed) < m_content->machinePlots; }
    [[nodiscard]] int activations() const { return m_activations; }

    /// How many orders can be worked on at once at these machines, or by hand for a null id.
    [[nodiscard]] int stationsAt(Id<Machine> machine) const
    {
        return machine ? placedCount(machine) * m_content->machines[machine].parallelJobs : 1;
    }

    void transfer(const Archive& archive);

private:
    const EconomyContent* m_content;
    PerRow<Machine, int> m_crated;
    std::vector<Id<Machine>> m_placed;
    int m_activations = 0;
};

} // namespace assay
