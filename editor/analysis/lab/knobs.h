#pragma once

// Cells that the lab turns up and down, in memory only.

#include "analysis/lab/batch.h"
#include "authoring/workspace.h"

namespace assay {

struct Setting {
    std::string address;
    std::string json;
};

/// Reads "ADDRESS=JSON".
Result<Setting> parseSetting(std::string_view text);
Result<> applySetting(Workspace& workspace, const Setting& setting);

/// The content, or why the project has none.
Result<ContentPtr> contentOf(const ProjectState& state);
Result<ContentPtr> contentWith(Workspace workspace, std::span<const Setting> settings);

/// A cell that holds a number or a formula.
struct Knob {
    std::string address;
    std::string json;    ///< What it holds now.
    double number = 0;   ///< Unless it is a formula.
    std::string formula; ///< Empty for a number.
    bool isWhole = false;

    [[nodiscard]] Setting setTo(double value) const;
    /// A formula is kept, with the factor in front.
    [[nodiscard]] Setting scaledBy(double factor) const;
};

/// The workspace must be playable.
Result<Knob> findKnob(const Workspace& workspace, std::string_view address);
/// Every knob that is written at or beneath an address, which may be a whole table's.
Result<std::vector<Knob>> findKnobs(const Workspace& workspace, std::string_view address);

/// A knob, and the values to try or the bounds to search between.
struct Axis {
    Knob knob;
    std::vector<double> values; ///< Rising.
    bool isFactor = false;      ///< They multiply what the cell holds, as they must for a formula.

    [[nodiscard]] Setting at(double value) const { return isFactor ? knob.scaledBy(value) : knob.setTo(value); }
    /// "150", or "x1.5"
    [[nodiscard]] std::string label(double value) const;
};

/// Reads "ADDRESS=100,150,200", or "ADDRESS=100..200" as that many even steps. An x before the numbers makes them
/// factors.
Result<Axis> parseAxis(const Workspace& workspace, std::string_view text, int steps);

/// Reads a finite number, whatever the locale.
std::optional<double> parseNumber(std::string_view text);
/// Reads "1,2,5", or "1..5" as its two ends.
Result<std::vector<double>> parseNumbers(std::string_view text);

} // namespace assay
