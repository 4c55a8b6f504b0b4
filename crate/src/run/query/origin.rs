//! Whether unions by size or by rank, with no compression, could have built a given forest.

use crate::games::sets::leaves_first;
use crate::run::played::Run;
use crate::sorting::{key_of_pair, sort_by_key};
use crate::union_find::{Link, Node};
use serde::Serialize;

#[derive(Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Origin {
    /// Each union is a parent and its child, and builds that pointer if a tie keeps the first.
    Built { unions: Vec<[Node; 2]> },
    /// When `child` came, with a size or rank of `heavier`, `node` can have had no more than `lighter`.
    RuledOut { node: Node, child: Node, lighter: u32, heavier: u32 },
}

impl Run {
    /// Of the forest that the input starts from. A node stops growing once it has a parent, so its children
    /// come before it, and the lightest first leaves the most room for the rest.
    pub fn origin(&self, link: Link) -> Origin {
        let parents = self.game.given_parents();
        let mut weights = vec![u32::from(link == Link::Size); parents.len()];
        let mut children: Vec<Vec<Node>> = vec![Vec::new(); parents.len()];
        let mut unions = Vec::new();
        for node in leaves_first(parents) {
            let mut own = std::mem::take(&mut children[node as usize]);
            sort_by_key(&mut own, |&child| key_of_pair([weights[child as usize], child]));
            for child in own {
                let lighter = weights[node as usize];
                let heavier = weights[child as usize];
                if heavier > lighter {
                    return Origin::RuledOut { node, child, lighter, heavier };
                }
                weights[node as usize] +=
                    if link == Link::Size { heavier } else { u32::from(heavier == lighter) };
                unions.push([node, child]);
            }
            children[parents[node as usize] as usize].push(node);
        }
        Origin::Built { unions }
    }
}
