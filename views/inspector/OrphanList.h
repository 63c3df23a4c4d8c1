#pragma once

#include "model/runtime/checks/OrphanedValues.h"

#include <QWidget>

namespace footlight::views {

class Document;

/// The values that a sprite keeps for properties that its behavior no longer has, each with what can be done about it.
/// It is hidden while there are none.
class OrphanList : public QWidget {
    Q_OBJECT

public:
    OrphanList(Document& document, QWidget* parent);

    void setOrphans(MemberId script, std::vector<runtime::OrphanedValue> orphans);

private:
    QWidget* makeRow(const runtime::OrphanedValue& orphan);

    Document& m_document;
    MemberId m_script;
    std::vector<runtime::OrphanedValue> m_orphans;
    std::vector<QWidget*> m_rows;
};

} // namespace footlight::views
