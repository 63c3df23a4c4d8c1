#pragma once

#include "views/common/PanelParts.h"

#include <QVBoxLayout>

#include <vector>

namespace footlight::views {

/// Widgets one above another that ask to be moved or removed, and say when they change.
template <typename Item>
class Column : public QVBoxLayout {
public:
    /// `changed` is called after an item's change, move or removal.
    explicit Column(std::function<void()> changed)
        : m_changed(std::move(changed))
    {
    }

    const std::vector<Item*>& items() const { return m_items; }

    void append(Item* item)
    {
        m_items.push_back(item);
        addWidget(item);
        connect(item, &Item::changed, this, m_changed);
        connect(item, &Item::moveRequested, this, [this, item](int offset) {
            const int from = indexOf(item);
            if (from + offset < 0 || from + offset >= count())
                return;
            std::swap(m_items[from], m_items[from + offset]);
            removeWidget(item);
            insertWidget(from + offset, item);
            m_changed();
        });
        connect(item, &Item::removeRequested, this, [this, item] {
            std::erase(m_items, item);
            removeWidget(item);
            retire(item);
            m_changed();
        });
    }

    /// Removes every item, without calling `changed`.
    void clear()
    {
        for (Item* item : std::exchange(m_items, {})) {
            item->disconnect(this);
            removeWidget(item);
            retire(item);
        }
    }

private:
    std::function<void()> m_changed;
    std::vector<Item*> m_items;
};

} // namespace footlight::views
