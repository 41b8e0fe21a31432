// Package ecs is a small entity component system. It knows no game.
//
//   - An [Entity] is a handle. A [Store] attaches components, which are plain structs, to entities.
//   - Entities with the same set of components share a table, with one column for each component.
//     A [Query1], [Query2] or [Query3] walks the columns of the tables that match it.
//   - A [Resource] is a value that the world has one of.
//   - A [System] is a function that a [Schedule] runs once a tick. Systems talk through a [Writer] and its [Reader]s,
//     and what cannot wait for its turn is done by an observer ([Store.OnAdd], [Store.OnRemove]).
//
// While a query or an observer runs, adding, removing and despawning are put off until it ends, so nothing moves
// under a loop. The same calls always give the same order of entities. Stores, queries, writers and readers are
// made once, when a system is built, and using them allocates nothing once the world has reached its size.
//
// A world belongs to one goroutine at a time. Separate worlds share nothing.
package ecs
