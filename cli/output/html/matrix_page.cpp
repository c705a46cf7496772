#include <array>

#include "cli/output/html/embedded.h"
#include "cli/output/html/pages.h"
#include "cli/output/html/sections.h"
#include "resolver/util/format.h"

namespace cudavet {
namespace {

struct CellKind {
  const char* name;
  StateLook look;
};

constexpr std::array<CellKind, 4> kCellKinds{
    {{"fits", kGoodLook}, {"partly", kWarningLook}, {"no", kBadLook}, {"unknown", kUnknownLook}}};

const CellKind& cell_at(const Json& row, std::size_t column) {
  const Json& cells = member_at(row, "cells");
  for (const CellKind& kind : kCellKinds) {
    if (column < cells.size() && cells[column] == kind.name) return kind;
  }
  return kCellKinds.back();
}

Html marked_machine_html(const Json& machine) {
  return around("<dl class=\"machine\" id=\"machine\">{}</dl>\n",
                around("<div><dt>This machine's GPU</dt><dd>{}</dd></div>", gpus_html(machine)) +
                    around("<div><dt>Driver</dt><dd>{}</dd></div>", text_at(machine, "driver")) +
                    around("<div><dt>CUDA</dt><dd>{}</dd></div>", text_at(machine, "cuda")) +
                    around("<div><dt>cuDNN</dt><dd>{}</dd></div>", text_at(machine, "cudnn")));
}

std::string crossing_id(const PageScope& scope, std::size_t row, std::size_t column) {
  return scope.id(text("cell-{}-{}", row + 1, column + 1));
}

Html crossings_html(const Json& grid, const PageScope& scope) {
  const Json& rows = member_at(grid, "rows");
  const Json& columns = member_at(grid, "columns");
  Html lines;
  for (std::size_t r = 0; r < rows.size(); ++r) {
    for (std::size_t c = 0; c < columns.size() && flag_at(rows[r], "here"); ++c) {
      if (!flag_at(columns[c], "here")) continue;
      const CellKind& kind = cell_at(rows[r], c);
      lines += markup("<p class=\"answer\"><b>Here:</b> <a href=\"#{}\">{} {} × {} {}</a> {}</p>\n",
                      crossing_id(scope, r, c), text_at(grid, "row_title"),
                      text_at(rows[r], "label"), text_at(grid, "column_title"),
                      text_at(columns[c], "label"), badge_html(kind.look, kind.name));
    }
  }
  return lines;
}

Html legend_html(const Json& grid) {
  Html items;
  for (const CellKind& kind : kCellKinds) {
    items += markup("<li>{} {}</li>", badge_html(kind.look, kind.name),
                    text_at(member_at(grid, "legend"), kind.name));
  }
  return markup("<ul class=\"legend\">{}</ul>\n", items);
}

Html class_if_here(const Json& line) {
  return flag_at(line, "here") ? markup(R"( class="here")") : Html();
}

Html note_html(const Json& line) {
  return around(" <small>{}</small> ",
                separated({text_at(line, "note"), flag_at(line, "here") ? "here" : ""}, " · "));
}

Html row_html(const Json& grid, std::size_t index, const PageScope& scope) {
  const Json& row = member_at(grid, "rows")[index];
  const Json& columns = member_at(grid, "columns");
  Html cells;
  for (std::size_t c = 0; c < columns.size(); ++c) {
    const StateLook& look = cell_at(row, c).look;
    const bool in_column = flag_at(columns[c], "here");
    cells += in_column && flag_at(row, "here")
                 ? markup(R"(<td class="{} here crossing" id="{}">{}</td>)", look.style,
                          crossing_id(scope, index, c), look.symbol)
                 : markup(R"(<td class="{}{}">{}</td>)", look.style, in_column ? " here" : "",
                          look.symbol);
  }
  return markup("<tr{}><th scope=\"row\"{}>{}{}</th>{}</tr>\n", class_if_here(row),
                class_if_here(row), note_html(row), text_at(row, "label"), cells);
}

Html grid_html(const Json& grid, const std::string& id) {
  constexpr std::size_t kMostUprightColumns = 24;
  const PageScope scope{id + "-"};
  const Json& columns = member_at(grid, "columns");
  Html head = markup(R"(<th class="corner">{}&nbsp;→<br>{}&nbsp;↓</th>)",
                     text_at(grid, "column_title"), text_at(grid, "row_title"));
  for (const Json& column : columns) {
    head += markup(R"(<th scope="col"{}><span>{}{}</span></th>)", class_if_here(column),
                   text_at(column, "label"), note_html(column));
  }
  Html rows;
  for (std::size_t i = 0; i < member_at(grid, "rows").size(); ++i) rows += row_html(grid, i, scope);
  const Html table = markup(
      "<div class=\"frame\" tabindex=\"0\"><table class=\"grid{}\"><thead><tr>{}</tr></thead>\n"
      "<tbody>\n{}</tbody></table></div>\n",
      columns.size() > kMostUprightColumns ? " crowded" : "", head, rows);
  return section_html({}, id, text_at(grid, "title"),
                      crossings_html(grid, scope) + legend_html(grid) + table);
}

Html plain_table_html(const std::string& name, const Json& objects) {
  Strings keys;
  for (const Json& object : objects) {
    for (const auto& member : object.items()) add_once(keys, member.key());
  }
  Html rows;
  for (const Json& object : objects) {
    Html cells;
    for (const std::string& key : keys) cells += markup("<td>{}</td>", text_at(object, key));
    rows += markup("<tr>{}</tr>\n", cells);
  }
  for (std::string& key : keys) key = replace_all(key, "_", " ");
  return section_html({}, "table-" + name, "Table: " + name,
                      rows.empty() ? markup("<p>Nothing in it fits.</p>") : table_html(keys, rows));
}

}  // namespace

std::string html_matrix(const Json& matrix) {
  Html body = markup("<p class=\"brand\">cudavet</p>\n<h1>Compatibility matrix</h1>\n{}",
                     marked_machine_html(member_at(matrix, "machine")));
  int number = 0;
  for (const Json& grid : member_at(matrix, "grids"))
    body += grid_html(grid, text("grid-{}", ++number));
  for (const auto& [name, rows] : member_at(matrix, "tables").items())
    body += plain_table_html(name, rows);
  return html_document("Compatibility matrix", markup(embedded::matrix_css), body);
}

}  // namespace cudavet
