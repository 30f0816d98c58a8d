// The figures of a report as tables of text, which the terminal and the page both show.
#pragma once

#include "playtest/report.hpp"

namespace curio::playtest {

struct Figure {
    std::string text;
    /// If set, the length of a bar beside it, from -1 to 1.
    std::optional<double> bar;
};

struct Row {
    std::string label;
    /// For each summary in turn, one under each of the table's columns.
    std::vector<Figure> figures;
};

struct Table {
    std::string title;
    std::vector<std::string> columns;
    std::vector<Row> rows;
    std::string note;
};

/// "200 runs by the measured bot, on seeds 1..200"
std::string headline(const Summary& summary);
/// "as written", or its overrides.
std::string balance_of(const Summary& summary);
std::string percent(double share);

/// Leaves out those with no rows.
std::vector<Table> tables_of(Summaries summaries);

} // namespace curio::playtest
